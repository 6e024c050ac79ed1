import { openBranding } from "./branding";
import { checkDataFolder, checkSite } from "./check-site";
import { openCountries } from "./countries";
import { followPurges, forgettingAtHome, objectsNamedBy } from "./crossing-purges";
import type { DatabaseEngine } from "./database/database";
import { migrate } from "./database/migrate";
import type { Reads } from "./database/replicas";
import { isDistributed } from "./database/shards";
import { hasRoom } from "./disk";
import { copyFirst, guardHomeStore, joinSite, openCopy } from "./far-region";
import { type Keyring, openKeyring } from "./keyring";
import { createLog, type Log } from "./log";
import { metrics, timed } from "./metrics";
import { makeFileStore, openFileStore } from "./objects/files";
import { claimStore, requireMarker } from "./objects/marker";
import type { ObjectStore } from "./objects/object-store";
import { throughRedis, uncached } from "./objects/shared-cache";
import { type Platform, platformSlot } from "./platform";
import { createPurger } from "./purge";
import { notePurged } from "./recent-purges";
import type { RedisConnection } from "./redis";
import { secretFromFile } from "./secret-file";
import { readSettings, type Settings, UNPURGED_CACHE_SECONDS } from "./settings";
import { orSetupError, SetupError } from "./setup-error";

// Each part is imported only if it is chosen: the others would cost time and memory at every start.

/** The caller migrates, once it has checked what it found. */
export function openDatabase(
  settings: Settings,
  packageFolder: string,
  log: Log,
): Promise<DatabaseEngine> {
  const { DATABASE_URL, DATA_DIR } = settings;
  return DATABASE_URL
    ? orSetupError("DATABASE_URL", async () =>
        (await import("./database/postgresql")).openPostgresql(
          DATABASE_URL,
          settings.DATABASE_REPLICA_URLS,
          log,
          settings.FAR_REGION === "on",
        ),
      )
    : orSetupError("DATA_DIR", async () =>
        (await import("./database/embedded")).openEmbedded(DATA_DIR, packageFolder, log),
      );
}

export async function openObjects(settings: Settings): Promise<ObjectStore> {
  return settings.S3_BUCKET
    ? (await import("./objects/s3")).openS3Store(settings.S3_BUCKET, settings)
    : openFileStore(settings.DATA_DIR);
}

type Shared = Pick<Platform, "sharedLimits"> & {
  redis?: Record<"publisher" | "subscriber", RedisConnection>;
};

async function openRedis(settings: Settings, log: Log): Promise<Shared> {
  const { REDIS_URL: url, UPSTASH_REDIS_REST_URL } = settings;
  if (!url && !UPSTASH_REDIS_REST_URL) return {};
  const { connectRedis, limitsRunner } = await import("./redis");
  const redis = url
    ? { publisher: await connectRedis(url, log), subscriber: await connectRedis(url, log) }
    : undefined;
  return { redis, sharedLimits: limitsRunner(settings, redis?.publisher) };
}

const measured = (store: ObjectStore): ObjectStore => ({
  ...store,
  put: (id, bytes) => timed(metrics.objectSeconds.labels("put"), () => store.put(id, bytes)),
  get: (id) => timed(metrics.objectSeconds.labels("get"), () => store.get(id)),
  delete: (id) => timed(metrics.objectSeconds.labels("delete"), () => store.delete(id)),
});

export async function makeStore({ S3_BUCKET, DATA_DIR }: Settings): Promise<void> {
  if (!S3_BUCKET) await orSetupError("DATA_DIR", () => makeFileStore(DATA_DIR));
}

type Opened = {
  keyring: Keyring;
  reads: Reads;
  objects: ObjectStore;
  /** Where to read text that a cache may hold. */
  nearObjects: ObjectStore;
};

/** Makes what a first start makes, and migrates, but only once nothing has been found wrong. */
async function setUp(
  settings: Settings,
  packageFolder: string,
  engine: DatabaseEngine,
  objects: ObjectStore,
): Promise<Opened> {
  const { db } = engine;
  await checkSite(settings, db, objects);
  const secret = settings.SECRET_KEY ?? (await secretFromFile(settings.DATA_DIR, db));
  await makeStore(settings);
  await engine.inSession((session) => migrate(session, packageFolder));
  const keyring = await openKeyring(db, secret);
  await orSetupError(objects.settingNames, () => claimStore(db, objects, keyring));
  return { keyring, reads: await engine.openReads(), objects, nearObjects: objects };
}

async function setUpFar(
  settings: Settings,
  packageFolder: string,
  engine: DatabaseEngine,
  home: ObjectStore,
): Promise<Opened> {
  const { db, replica = db } = engine;
  const copy = measured(await openCopy(settings));
  const reads = await engine.openReads();
  const keyring = await joinSite(settings, packageFolder, { db, replica }, { home, copy }, reads);
  const objects = guardHomeStore(home, reads, keyring);
  return { keyring, reads, objects, nearObjects: copyFirst(copy, objects) };
}

/** Opens and checks every part, and makes them what `platform()` returns in this process. */
export async function startPlatform(settings: Settings, packageFolder: string): Promise<Platform> {
  const log = createLog(settings);
  const branding = await openBranding(settings);
  const { GEOIP_DATABASE } = settings;
  const findCountry = GEOIP_DATABASE
    ? await orSetupError("GEOIP_DATABASE", () => openCountries(GEOIP_DATABASE))
    : undefined;
  const store = measured(await openObjects(settings));
  if (!settings.DATABASE_URL)
    await orSetupError("DATA_DIR", () => checkDataFolder(settings, store));
  const engine = await openDatabase(settings, packageFolder, log);
  const isFar = settings.FAR_REGION === "on";
  const { keyring, reads, objects, nearObjects } = await orSetupError(
    settings.DATABASE_URL ? "DATABASE_URL" : "DATA_DIR",
    () => (isFar ? setUpFar : setUp)(settings, packageFolder, engine, store),
  ).catch(async (error: unknown) => {
    await engine.close();
    throw error;
  });

  const { redis, sharedLimits } = await openRedis(settings, log);
  const usesDisk = !settings.DATABASE_URL || !settings.S3_BUCKET;

  const purger = createPurger(redis);
  // A far region is not told what home drops from its Redis, so it keeps objects only briefly.
  const objectCache =
    redis && settings.S3_BUCKET
      ? throughRedis(nearObjects, redis.publisher, isFar ? UNPURGED_CACHE_SECONDS : undefined)
      : uncached(nearObjects);
  purger.onPurge(notePurged);
  purger.onPurge((tags) => objectCache.forget(objectsNamedBy(tags)));
  const stopFollowing = isFar ? followPurges(reads, purger.purgeHere) : undefined;

  platformSlot.current = {
    ...engine,
    ...purger,
    reads,
    distributed: (await reads.freshest(isDistributed)).value,
    settings,
    branding,
    packageFolder,
    log,
    keyring,
    objects,
    objectCache: isFar ? forgettingAtHome(objectCache, engine.db) : objectCache,
    sharedLimits,
    findCountry,
    hasRoomFor: (bytes) => !usesDisk || hasRoom(settings.DATA_DIR, bytes),
    async checkHealth() {
      await Promise.all([
        requireMarker(nearObjects),
        reads.nearest((source) => source.$queryRaw`SELECT 1`),
      ]);
    },
    async close() {
      stopFollowing?.();
      redis?.publisher.disconnect();
      redis?.subscriber.disconnect();
      await engine.close();
    },
  };
  return platformSlot.current;
}

/** Starts the platform where no gateway has: under `next start`, `next dev` or a serverless host. */
export async function startHosted(): Promise<void> {
  if (!process.env.CLIENT_IP_HEADER) {
    throw new SetupError(
      "CLIENT_IP_HEADER: without `offcut serve`, it must name the header that your host puts the client's address in",
    );
  }
  await startPlatform(readSettings(process.env), process.cwd());
}
