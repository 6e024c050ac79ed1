import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { callCdn, PROVIDERS } from "./cdn";
import { readSettings } from "./settings";

async function purgeAnswered(cdn, status, body, headers = {}) {
  const server = createServer((_request, response) =>
    response.writeHead(status, headers).end(body),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return callCdn(PROVIDERS[cdn], `http://127.0.0.1:${server.address().port}`, ["a", "b"], "token");
}

test.each([
  ["cloudflare", '{"success":false}'],
  ["cloudflare", "<html>"],
  ["fastly", '{"a":"purge-id"}'],
  ["varnish", "<html>"],
])("for %s, a 200 with %s is a failure", async (cdn, body) => {
  expect((await purgeAnswered(cdn, 200, body)).error.message).toContain("did not confirm");
});

test("a refusal says how long to wait", async () => {
  const failure = await purgeAnswered("cloudflare", 429, "", { "retry-after": "90" });
  expect(failure.retryAfterMs).toBe(90_000);
});

const VARNISH = { CDN: "varnish", CDN_PURGE_URL: "http://127.0.0.1:6081" };

test.each([
  [{ CDN_MAX_AGE: "46" }, "CDN_MAX_AGE"],
  [{ ...VARNISH, CDN_MAX_AGE: "86401" }, "CDN_MAX_AGE"],
  [{ CDN: "varnish" }, "CDN_PURGE_URL"],
  [{ ...VARNISH, CDN_PURGE_URL: "127.0.0.1:6081" }, "CDN_PURGE_URL"],
  [{ ...VARNISH, CDN: "fastly" }, "CDN_TOKEN"],
])("%j stops the start, naming %s", (environment, name) => {
  expect(() => readSettings(environment)).toThrow(`${name}:`);
});
