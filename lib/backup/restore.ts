import { gunzipSync } from "node:zlib";
import { migrate, type SqlSession } from "@/lib/platform/database/migrate";
import { SITE_ROW } from "@/lib/platform/keyring";
import { createLog } from "@/lib/platform/log";
import { MARKER_ID, markerOf } from "@/lib/platform/objects/marker";
import type { ObjectStore } from "@/lib/platform/objects/object-store";
import type { Settings } from "@/lib/platform/settings";
import { orSetupError } from "@/lib/platform/setup-error";
import { makeStore, openDatabase, openObjects } from "@/lib/platform/start";
import { dropSchema, refuseData, refuseServers, reserveStore } from "./empty-site";
import type { Archive } from "./read-archive";
import { type FileRow, filesOf, type Page } from "./read-rows";
import { advanceSequences, dropRevisionsOf, writePage } from "./write-rows";

const WRITES_AT_ONCE = 8;

type Restored = { pastes: number; members: number; damaged: string[] };

/** Returns the keys of the pastes that came without some of their text. */
async function copyEntries(
  { entries }: Archive,
  session: SqlSession,
  store: ObjectStore,
  move: boolean,
): Promise<string[]> {
  const damaged = new Set<string>();
  let wanted: FileRow[] = [];
  const waiting: [id: string, bytes: Buffer][] = [];
  const writeWaiting = (): Promise<unknown> =>
    orSetupError(store.settingNames, () =>
      Promise.all(waiting.splice(0).map((object) => store.put(...object))),
    );

  for await (const { name, bytes } of entries) {
    const [kind, id = ""] = name.split("/");
    const isWanted = wanted.some(({ objectId }) => objectId === id);
    if (kind === "rows") {
      const page = JSON.parse(gunzipSync(bytes).toString()) as Page;
      const leftOut = await writePage(session, page, move);
      wanted = filesOf(page).filter(({ pasteKey }) => !leftOut.has(pasteKey));
    } else if (kind === "objects" && isWanted) {
      if (waiting.push([id, bytes]) === WRITES_AT_ONCE) await writeWaiting();
    } else if (kind === "damaged" && isWanted) {
      damaged.add(bytes.toString());
    } else if (kind === "gone") {
      const key = bytes.toString();
      const needed = await dropRevisionsOf(session, key, id);
      const unneeded = wanted.filter((file) => file.pasteKey === key && !needed.has(file.objectId));
      await writeWaiting();
      for (const { objectId } of unneeded) await store.delete(objectId);
      wanted = wanted.filter((file) => !unneeded.includes(file));
    }
  }
  await writeWaiting();
  return [...damaged];
}

/**
 * Fills an empty site from an archive. The rows are one transaction, which commits only after
 * every object is stored, so the site has all of the archive or none.
 */
export async function restore(
  archive: Archive,
  settings: Settings,
  packageFolder: string,
  { move = false } = {},
): Promise<Restored> {
  const { migrations, keyring } = archive.manifest;
  const marker = markerOf(archive.keyring);
  const engine = await openDatabase(settings, packageFolder, createLog(settings));

  async function fill(session: SqlSession): Promise<Restored> {
    // Takes the migrations' lock, so that no server starts until the end.
    await migrate(session, packageFolder);
    await refuseData(session);
    if (settings.DATABASE_URL) await refuseServers(session);
    await makeStore(settings);
    const store = await openObjects(settings);
    await orSetupError(store.settingNames, () => reserveStore(store, marker));

    // The rows go into the schema that they came from, and are then upgraded as any site's are.
    await dropSchema(session);
    await migrate(session, packageFolder, migrations);
    await session.query(
      `INSERT INTO "Site" (id, keyring, "storeMarked") VALUES (${SITE_ROW}, decode($1, 'base64'), true)`,
      [keyring],
    );
    const damaged = await copyEntries(archive, session, store, move);
    await advanceSequences(session);
    await migrate(session, packageFolder);
    await session.runScript("ANALYZE");

    const { rows } = await session.query(`
      SELECT (SELECT count(*) FROM "Paste")::int AS pastes, (SELECT count(*) FROM "User")::int AS members`);
    await orSetupError(store.settingNames, () => store.put(MARKER_ID, marker));
    return { ...rows[0], damaged } as Restored;
  }

  return engine.inSession(fill).finally(() => engine.close());
}
