import type { Database } from "./database/database";
import { hasFileList } from "./database/database-folder";
import { databaseFolderOf, isPresent } from "./disk";
import { type Keyring, SITE_QUERY, unsealKeyring, wrongSecretKey } from "./keyring";
import { hasFileStore, missingShards, objectsFolderOf } from "./objects/files";
import { checkMarker, MARKER_ID } from "./objects/marker";
import type { ObjectStore } from "./objects/object-store";
import { readSecret, secretFileOf, secretFilesIn } from "./secret-file";
import type { Settings } from "./settings";
import { orSetupError, SetupError } from "./setup-error";

// A site is a database, a key and a store. These checks only read, and a start makes or migrates
// nothing until they have passed. A first start makes the three in that order, and may be cut short.

type SiteRow = { keyring: Uint8Array; storeMarked: boolean };

const NO_SUCH_TABLE = "P2021";

const findSite = (db: Database): Promise<SiteRow | null> =>
  db.site.findUnique(SITE_QUERY).catch((error: { code?: string }) => {
    if (error.code === NO_SUCH_TABLE) return null;
    throw error as Error;
  });

function findMarker(settings: Settings, store: ObjectStore): Promise<Uint8Array | undefined> {
  const { S3_BUCKET, DATA_DIR } = settings;
  return orSetupError(store.settingNames, async () => {
    if (!S3_BUCKET && missingShards(DATA_DIR).includes(MARKER_ID.slice(0, 2))) return undefined;
    return store.get(MARKER_ID);
  });
}

function requireSecret({ SECRET_KEY, DATA_DIR }: Settings): void {
  if (SECRET_KEY || secretFilesIn(DATA_DIR).length > 0) return;
  throw new SetupError(
    `SECRET_KEY: is not set, and ${secretFileOf(DATA_DIR)} is missing. ` +
      "No paste can be read without this site's key. Put the file back, or set SECRET_KEY to the key.",
  );
}

function requireStore({ S3_BUCKET, DATA_DIR }: Settings): void {
  if (S3_BUCKET || hasFileStore(DATA_DIR)) return;
  throw new SetupError(
    `DATA_DIR: ${objectsFolderOf(DATA_DIR)}, which holds the text of this site's pastes, is missing or empty. ` +
      "Put it back, or set S3_BUCKET if the site had one.",
  );
}

/** All that can be known without opening the embedded database, which would make it if it is missing. */
export async function checkDataFolder(settings: Settings, store: ObjectStore): Promise<void> {
  const { DATA_DIR } = settings;
  const database = databaseFolderOf(DATA_DIR);
  const isMarked = Boolean((await findMarker(settings, store))?.length);
  if (isPresent(database)) {
    if (isMarked || hasFileList(database)) requireSecret(settings);
    if (hasFileList(database)) requireStore(settings);
    return;
  }
  const [remnant] = [
    ...secretFilesIn(DATA_DIR),
    ...(hasFileStore(DATA_DIR) ? [objectsFolderOf(DATA_DIR)] : []),
    ...(isMarked ? ["the store"] : []),
  ];
  if (!remnant) return;
  throw new SetupError(
    `DATA_DIR: ${database} is missing, though ${remnant} shows that there was a site. Put it back, ` +
      "restore a backup, or set DATABASE_URL if the site had one. A new site needs an empty folder and store.",
  );
}

async function unsealWithSecret(sealed: Uint8Array, settings: Settings): Promise<Keyring> {
  const { SECRET_KEY, DATA_DIR } = settings;
  requireSecret(settings);
  const secrets = SECRET_KEY
    ? [SECRET_KEY]
    : await Promise.all(secretFilesIn(DATA_DIR).map(readSecret));
  const keyring = secrets.map((secret) => unsealKeyring(sealed, secret)).find(Boolean);
  if (keyring) return keyring;
  if (SECRET_KEY) throw wrongSecretKey();
  throw new SetupError(
    `SECRET_KEY: is not set, and ${secretFileOf(DATA_DIR)} is not the key that this database was set up with. ` +
      "Put the right file back, or set SECRET_KEY to the key.",
  );
}

/** The store's folders that a copy left out because they were empty are simply made again. */
async function requireUsedShards({ S3_BUCKET, DATA_DIR }: Settings, db: Database): Promise<void> {
  const missing = S3_BUCKET ? [] : missingShards(DATA_DIR);
  if (missing.length === 0) return;
  const used = await db.$queryRaw<{ shard: string }[]>`
    SELECT DISTINCT left("objectId"::text, 2) AS shard FROM "PasteFile"
    WHERE left("objectId"::text, 2) = ANY(${missing}::text[]) ORDER BY 1`;
  if (used.length === 0) return;
  throw new SetupError(
    `DATA_DIR: folders that hold pastes are missing from ${objectsFolderOf(DATA_DIR)}: ` +
      `${used.map(({ shard }) => shard).join(" ")}. Put them back. If they are lost, make them empty, ` +
      "and `offcut admin check` will name their pastes.",
  );
}

/** Whether the key and the store are the ones that this database was set up with. */
export async function checkSite(
  settings: Settings,
  db: Database,
  store: ObjectStore,
): Promise<void> {
  // Another server's first start may write the row, and then the marker, between any two of these.
  const before = await findSite(db);
  const marker = await findMarker(settings, store);
  const site = before ?? (await findSite(db));
  if (!site) return checkMarker(store, marker);

  const keyring = await unsealWithSecret(site.keyring, settings);
  const storeMarked = before?.storeMarked ?? false;
  if (storeMarked) requireStore(settings);
  checkMarker(store, marker, { keyring, storeMarked });
  if (storeMarked) await requireUsedShards(settings, db);
}
