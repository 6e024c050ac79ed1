import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { startPostgres, startRedis, startReplica } from "../../scripts/testing/services.js";
import type { Site } from "./site";
import { ask } from "./storage/ask-postgres";
import { Relay } from "./storage/relay";
import { serviceStorage } from "./storage/services";
import { expect, test as base } from "./test";

type Regions = {
  home: Site;
  far: Site;
  /** Brings the far region's replica, and its copy of the bucket, up to date. */
  replicate(): Promise<void>;
  /** Overwrites these objects in the copy. */
  spoilCopy(names: string[]): Promise<void>;
  /** Starts another replica, which hears of nothing from now on, and gives its URL. */
  stuckReplica(): Promise<string>;
  /** The link goes silent, and the replica hears no more, until the story ends. */
  whileApart(story: () => Promise<void>): Promise<void>;
  farSees(state: "home" | "no home"): Promise<void>;
};

export const test = base.extend<{ regions: Regions }>({
  async regions({ startSite }, provide) {
    // Of its own, since other tests pause the shared replica, and a purge reaches all of one Redis.
    const postgres = await startPostgres();
    const [replica, redis] = [await startReplica(postgres.port), await startRedis()];
    const services = [redis, replica, postgres];
    const storage = await serviceStorage(await mkdtemp(join(tmpdir(), "offcut-e2e-")), {
      ...JSON.parse(process.env.E2E_SERVICES),
      postgres: postgres.port,
      replica: replica.port,
    });
    const { S3_BUCKET, S3_ENDPOINT, S3_REGION, DATABASE_URL } = storage.settings;
    const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } =
      storage.settings;
    const credentials = { accessKeyId, secretAccessKey };
    const s3 = new S3({ endpoint: S3_ENDPOINT, region: S3_REGION, credentials });
    const Bucket = `${S3_BUCKET}-copy`;
    await s3.createBucket({ Bucket });
    const links = [
      await Relay.to(storage.relays.postgres.port),
      await Relay.to(storage.relays.s3.port),
    ];

    async function replicate(): Promise<void> {
      await storage.replica.caughtUp();
      for (const Key of await storage.objectNames())
        await s3.copyObject({ Bucket, Key, CopySource: `${S3_BUCKET}/${Key}` });
    }

    // Home is told nothing of the far region, or of any replica.
    const home = await startSite({}, storage);
    await replicate();
    const far = await startSite(
      {
        FAR_REGION: "on",
        DATABASE_URL: DATABASE_URL.replace(/:\d+\//, `:${links[0].port}/`),
        DATABASE_REPLICA_URLS: storage.replica.url,
        S3_ENDPOINT: `http://127.0.0.1:${links[1].port}`,
        S3_COPY_BUCKET: Bucket,
        S3_COPY_ENDPOINT: S3_ENDPOINT,
        REDIS_URL: `redis://127.0.0.1:${redis.port}`,
      },
      storage,
    );
    const farSees: Regions["farSees"] = (state) =>
      expect
        .poll(() => far.log.match(/"primaryDown":.*/g)?.at(-1), { timeout: 30_000 })
        .toContain(state === "home" ? 'false,"replicasInUse":[true' : '"primaryDown":true');
    await farSees("home");

    await provide({
      home,
      far,
      replicate,
      farSees,
      async spoilCopy(names) {
        for (const Key of names) await s3.putObject({ Bucket, Key, Body: "spoiled" });
      },
      async stuckReplica() {
        const stuck = await startReplica(postgres.port);
        services.unshift(stuck);
        await ask({ port: stuck.port }, "postgres", "SELECT pg_wal_replay_pause()");
        return storage.replica.url.replace(/:\d+\//, `:${stuck.port}/`);
      },
      async whileApart(story) {
        await storage.replica.whileBehind(async () => {
          for (const link of links) link.silence();
          await story();
        });
        for (const link of links) link.restore();
        await farSees("home");
      },
    });

    await Promise.all([home.stop("SIGKILL"), far.stop("SIGKILL")]);
    s3.destroy();
    await Promise.all([...links.map((link) => link.close()), storage.remove()]);
    for (const service of services) await service.stop();
  },
});
