import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { Redis } from "ioredis";
import { ask } from "./ask-postgres";
import { Relay } from "./relay";
import { replicaBehind } from "./replica";
import { createSiteDatabase } from "./site-database";
import type { Storage } from "./storage";

type Ports = Record<"postgres" | "replica" | "redis" | "s3", number>;

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

const credentials = { accessKeyId: "test-key-id", secretAccessKey: "test-access-secret" };

/** A database, a bucket and a Redis database of its own, each reached through a relay. */
export async function serviceStorage(folder: string, ports: Ports): Promise<Storage> {
  const name = `site${randomBytes(6).toString("hex")}`;
  const s3 = new S3({ endpoint: `http://127.0.0.1:${ports.s3}`, region: "us-east-1", credentials });
  await s3.createBucket({ Bucket: name });
  const primary = { port: ports.postgres };
  const dropDatabase = await createSiteDatabase(primary, name);
  const relays = {
    postgres: await Relay.to(ports.postgres),
    replica: await Relay.to(ports.replica),
    redis: await Relay.to(ports.redis),
    s3: await Relay.to(ports.s3),
  };

  async function objectNames(): Promise<string[]> {
    const { Contents = [] } = await s3.listObjectsV2({ Bucket: name, MaxKeys: 100_000 });
    return Contents.map((object) => object.Key!);
  }

  return {
    folder,
    relays,
    replica: replicaBehind(
      relays.replica,
      name,
      (sql) => ask(primary, "postgres", sql),
      (sql) => ask({ port: ports.replica }, "postgres", sql),
    ),
    settings: {
      DATA_DIR: join(folder, "data"),
      SECRET_KEY: randomBytes(24).toString("hex"),
      DATABASE_URL: `postgresql://postgres@127.0.0.1:${relays.postgres.port}/${name}`,
      REDIS_URL: `redis://127.0.0.1:${relays.redis.port}/${await unusedRedisDatabase(ports.redis)}`,
      S3_BUCKET: name,
      S3_ENDPOINT: `http://127.0.0.1:${relays.s3.port}`,
      S3_REGION: "us-east-1",
      S3_ACCESS_KEY_ID: credentials.accessKeyId,
      S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    },
    sql: (text) => ask(primary, name, text),
    objectNames,
    async *contents() {
      for (const Key of await objectNames()) {
        const { Body } = await s3.getObject({ Bucket: name, Key });
        yield Buffer.from(await Body!.transformToByteArray());
      }
      const rows = await ask(primary, name, "SELECT schema_to_xml('public', true, false, '')");
      yield Buffer.from(JSON.stringify(rows));
    },
    async loseObjects() {
      relays.s3.cut();
      return async () => relays.s3.restore();
    },
    async remove() {
      s3.destroy();
      await Promise.all(Object.values(relays).map((relay) => relay.close()));
      await dropDatabase();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

function unusedRedisDatabase(port: number): Promise<number> {
  const redis = new Redis(port, "127.0.0.1");
  return redis.incr("databases-given-out").finally(() => redis.disconnect());
}
