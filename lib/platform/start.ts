import { openBranding } from "./branding";
import { checkDataFolder, checkSite } from "./check-site";
import { openCountries } from "./countries";
import type { DatabaseEngine } from "./database/database";
import { migrate } from "./database/migrate";
import { hasRoom } from "./disk";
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
import { connectRedis, limitsRunner } from "./redis";
import { secretFromFile } from "./secret-file";
import { readSettings, type Settings } from "./settings";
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

const measured = (store: ObjectStore): ObjectStore => ({
  ...store,
  put: (id, bytes) => timed(metrics.objectSeconds.labels("put"), () => store.put(id, bytes)),
  get: (id) => timed(metrics.objectSeconds.labels("get"), () => store.get(id)),
  delete: (id) => timed(metrics.objectSeconds.labels("delete"), () => store.delete(id)),
});

export async function makeStore({ S3_BUCKET, DATA_DIR }: Settings): Promise<void> {
  if (!S3_BUCKET) await orSetupError("DATA_DIR", () => makeFileStore(DATA_DIR));
}

/** Makes what a first start makes, and migrates, but only once nothing has been found wrong. */
async function setUp(
  settings: Settings,
  packageFolder: string,
  engine: DatabaseEngine,
  objects: ObjectStore,
): Promise<Keyring> {
  const { db } = engine;
  await checkSite(settings, db, objects);
  const secret = settings.SECRET_KEY ?? (await secretFromFile(settings.DATA_DIR, db));
  await makeStore(settings);
  await engine.inSession((session) => migrate(session, packageFolder));
  const keyring = await openKeyring(db, secret);
  await orSetupError(objects.settingNames, () => claimStore(db, objects, keyring));
  return keyring;
}

/** Opens and checks every part, and makes them what `platform()` returns in this process. */
export async function startPlatform(settings: Settings, packageFolder: string): Promise<Platform> {
  const log = createLog(settings);
  const branding = await openBranding(settings);
  const { GEOIP_DATABASE } = settings;
  const findCountry = GEOIP_DATABASE
    ? await orSetupError("GEOIP_DATABASE", () => openCountries(GEOIP_DATABASE))
    : undefined;
  const objects = measured(await openObjects(settings));
  if (!settings.DATABASE_URL)
    await orSetupError("DATA_DIR", () => checkDataFolder(settings, objects));
  const engine = await openDatabase(settings, packageFolder, log);
  const keyring = await orSetupError(settings.DATABASE_URL ? "DATABASE_URL" : "DATA_DIR", () =>
    setUp(settings, packageFolder, engine, objects),
  ).catch(async (error: unknown) => {
    await engine.close();
    throw error;
  });
  const reads = await engine.openReads();

  const redis = settings.REDIS_URL
    ? {
        publisher: await connectRedis(settings.REDIS_URL, log),
        subscriber: await connectRedis(settings.REDIS_URL, log),
      }
    : undefined;
  const usesDisk = !settings.DATABASE_URL || !settings.S3_BUCKET;

  const purger = createPurger(redis);
  purger.onPurge(notePurged);

  platformSlot.current = {
    ...engine,
    ...purger,
    reads,
    settings,
    branding,
    packageFolder,
    log,
    keyring,
    objects,
    objectCache:
      redis && settings.S3_BUCKET ? throughRedis(objects, redis.publisher) : uncached(objects),
    sharedLimits: limitsRunner(settings, redis?.publisher),
    findCountry,
    hasRoomFor: (bytes) => !usesDisk || hasRoom(settings.DATA_DIR, bytes),
    async checkHealth() {
      await Promise.all([
        requireMarker(objects),
        reads.freshest((source) => source.$queryRaw`SELECT 1`),
      ]);
    },
    async close() {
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
