// What a server does differently when the primary and the bucket are in another region.
import { checkSite } from "./check-site";
import type { Database, DatabaseEngine } from "./database/database";
import { knownMigrations } from "./database/migrate";
import type { Reads } from "./database/replicas";
import { type Keyring, storedKeyring, unsealKeyring, wrongSecretKey } from "./keyring";
import { checkMarker, MARKER_ID } from "./objects/marker";
import type { ObjectStore } from "./objects/object-store";
import type { Settings } from "./settings";
import { orSetupError, SetupError } from "./setup-error";
import { withTimeout } from "./with-timeout";

const COPY_PATIENCE_MS = 2000;

export async function openCopy(settings: Settings): Promise<ObjectStore> {
  const { S3_COPY_BUCKET = "", S3_COPY_ENDPOINT, S3_COPY_REGION } = settings;
  const store = (await import("./objects/s3")).openS3Store(S3_COPY_BUCKET, {
    ...settings,
    S3_ENDPOINT: S3_COPY_ENDPOINT ?? settings.S3_ENDPOINT,
    S3_REGION: S3_COPY_REGION ?? settings.S3_REGION,
  });
  return { ...store, settingNames: "S3_COPY_BUCKET or another S3_ setting" };
}

/** What the copy lacks, or fails to give, may only be late. Home has the last word. */
export const copyFirst = (copy: ObjectStore, home: ObjectStore): ObjectStore => ({
  ...home,
  get: async (id) =>
    (await withTimeout(copy.get(id), COPY_PATIENCE_MS).catch(() => undefined)) ?? home.get(id),
});

/**
 * Home's store, which fails at once while home is out of reach. A server may have started without
 * seeing it, so its marker is checked before the first write.
 */
export function guardHomeStore(store: ObjectStore, reads: Reads, keyring: Keyring): ObjectStore {
  let isChecked = false;
  const write = (work: () => Promise<void>): Promise<void> =>
    reads.whilePrimaryUp(async () => {
      if (!isChecked)
        checkMarker(store, await store.get(MARKER_ID), { keyring, storeMarked: true });
      isChecked = true;
      await work();
    });
  return {
    ...store,
    get: (id) => reads.whilePrimaryUp(() => store.get(id)),
    put: (id, bytes) => write(() => store.put(id, bytes)),
    delete: (id) => write(() => store.delete(id)),
  };
}

async function requireSameVersion(replica: Database, packageFolder: string): Promise<void> {
  const rows = await replica.$queryRaw<{ name: string }[]>`
    SELECT migration_name AS name FROM _prisma_migrations`;
  const applied = rows.map(({ name }) => name).toSorted();
  if (applied.join() === (await knownMigrations(packageFolder)).join()) return;
  throw new SetupError(
    "FAR_REGION: the replica's tables are of another version of Offcut. Upgrade the home region first, and then this one to the same version.",
  );
}

/** A far server must start while home is out of reach, so it makes and migrates nothing. */
export async function joinSite(
  settings: Settings,
  packageFolder: string,
  { db, replica }: Required<Pick<DatabaseEngine, "db" | "replica">>,
  stores: Record<"home" | "copy", ObjectStore>,
  reads: Reads,
): Promise<Keyring> {
  await orSetupError("DATABASE_REPLICA_URLS", () => requireSameVersion(replica, packageFolder));
  await checkSite(settings, replica, stores.copy);
  if (reads.isPrimaryUp()) await checkSite(settings, db, stores.home);
  const keyring = unsealKeyring(await storedKeyring(replica), settings.SECRET_KEY ?? "");
  if (keyring) return keyring;
  throw wrongSecretKey();
}
