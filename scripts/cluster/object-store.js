import { once } from "node:events";
import { connect, createServer } from "node:net";
import { S3 } from "@aws-sdk/client-s3";
import { startS3 } from "../testing/services.js";

/** The tests' S3 stand-in, behind a relay that can take requests and answer none. */
export async function startObjectStore() {
  const store = await startS3();
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const credentials = { accessKeyId: "offcut", secretAccessKey: "offcut" };
  const endpoint = `http://127.0.0.1:${store.port}`;
  await new S3({ endpoint, region: "us-east-1", credentials }).createBucket({ Bucket: "offcut" });

  const links = new Set();
  let isStalled = false;
  const relay = createServer({ noDelay: true }, (client) => {
    const service = connect({ host: "127.0.0.1", port: store.port, noDelay: true });
    links.add(service);
    if (isStalled) service.cork();
    service.on("error", () => client.destroy()).on("close", () => links.delete(service));
    client.on("error", () => service.destroy());
    client.pipe(service).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    settings: {
      S3_BUCKET: "offcut",
      S3_ENDPOINT: `http://127.0.0.1:${relay.address().port}`,
      S3_ACCESS_KEY_ID: credentials.accessKeyId,
      S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    },
    stall() {
      isStalled = true;
      for (const link of links) link.cork();
    },
    resume() {
      isStalled = false;
      for (const link of links) link.uncork();
    },
  };
}
