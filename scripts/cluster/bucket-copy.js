import { setTimeout as sleep } from "node:timers/promises";
import { paginateListObjectsV2, S3 } from "@aws-sdk/client-s3";
import { startS3 } from "../testing/services.js";

export const COPY_EVERY_MS = 1000;

async function keysIn(client, Bucket) {
  const keys = new Set();
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
    for (const { Key } of Contents) keys.add(Key);
  }
  return keys;
}

/** A second store, and a stand-in for a store's own replication, which stops while the link is cut. */
export async function startBucketCopy(settings, link) {
  const { S3_BUCKET: Bucket, S3_ACCESS_KEY_ID: accessKeyId } = settings;
  const credentials = { accessKeyId, secretAccessKey: settings.S3_SECRET_ACCESS_KEY };
  const endpoint = `http://127.0.0.1:${(await startS3()).port}`;
  const [home, copy] = [settings.S3_ENDPOINT, endpoint].map(
    (url) => new S3({ endpoint: url, region: "us-east-1", credentials }),
  );
  await copy.createBucket({ Bucket });
  const copied = new Set();

  async function bring(Key) {
    // It may have been deleted since the list was made.
    const object = await home.getObject({ Bucket, Key }).catch(() => undefined);
    const Body = await object?.Body.transformToByteArray();
    if (!Body || link.isCut) return;
    await copy.putObject({ Bucket, Key, Body });
    copied.add(Key);
  }

  async function catchUp() {
    const keys = await keysIn(home, Bucket);
    await Promise.all([...keys].filter((key) => !copied.has(key)).map(bring));
    for (const Key of copied) {
      if (keys.has(Key) || link.isCut) continue;
      await copy.deleteObject({ Bucket, Key });
      copied.delete(Key);
    }
  }

  async function keepUp() {
    for (;;) {
      await sleep(COPY_EVERY_MS);
      if (!link.isCut) await catchUp();
    }
  }

  await catchUp();
  void keepUp();
  return { S3_COPY_BUCKET: Bucket, S3_COPY_ENDPOINT: endpoint };
}
