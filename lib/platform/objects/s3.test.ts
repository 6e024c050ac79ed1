// Answers that the tests' real store never gives.
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { afterAll, expect, test } from "vitest";
import { selfSignedPem } from "@/e2e/support/tls-proxy";
import { readSettings } from "@/lib/platform/settings";
import { orSetupError } from "@/lib/platform/setup-error";
import { openS3Store } from "./s3";

let answer;
const server = createServer((request, response) => {
  request.resume().on("end", () => response.writeHead(answer.status).end(answer.body));
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());

const settings = readSettings({
  S3_BUCKET: "text",
  S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
  S3_REGION: "us-east-1",
  S3_ACCESS_KEY_ID: "id",
  S3_SECRET_ACCESS_KEY: "secret",
});
const store = openS3Store("text", settings);

function refuseWith(status, code, message = "") {
  answer = {
    status,
    body: code && `<Error><Code>${code}</Code><Message>${message}</Message></Error>`,
  };
}

test.each(["NoSuchKey", undefined])(
  "a delete that is answered 404 %s has succeeded",
  async (code) => {
    refuseWith(404, code);
    await expect(store.delete("gone")).resolves.toBeUndefined();
  },
);

test.each([
  [404, "NoSuchBucket", "no bucket called S3_BUCKET"],
  [403, "AccessDenied", "the key may not"],
  [301, "PermanentRedirect", "S3_REGION"],
  [400, "AuthorizationHeaderMalformed", "S3_REGION"],
  [400, "SomethingNew", "the store refused (400 SomethingNew)"],
])("%i %s fails every call, and names its cause", async (status, code, cause) => {
  refuseWith(status, code);
  await expect(store.get("id")).rejects.toThrow(cause);
  await expect(store.put("id", Buffer.from("text"))).rejects.toThrow(cause);
  await expect(store.delete("id")).rejects.toThrow(cause);
  await expect(store.list().next()).rejects.toThrow(cause);
});

test("the store's own words are kept", async () => {
  refuseWith(400, "AuthorizationHeaderMalformed", "try eu-west-1");
  await expect(store.get("id")).rejects.toThrow("try eu-west-1");
});

test("a store with a private authority's certificate is refused with a remedy", async () => {
  const pem = selfSignedPem();
  const secure = createSecureServer({ key: pem, cert: pem });
  await once(secure.listen(0, "127.0.0.1").unref(), "listening");
  const S3_ENDPOINT = `https://127.0.0.1:${secure.address().port}`;
  const distrusted = openS3Store("text", { ...settings, S3_ENDPOINT });

  await expect(orSetupError(distrusted.settingNames, () => distrusted.get("id"))).rejects.toThrow(
    /S3_ setting: self-signed certificate\. .* NODE_EXTRA_CA_CERTS/,
  );
});
