import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { storedKeyring } from "@/lib/platform/keyring";
import { platform } from "@/lib/platform/platform";
import { blaming, SetupError } from "@/lib/platform/setup-error";
import { END, FORMAT, MANIFEST, type Manifest, sealerFor } from "./format";
import { type FileRow, filesOf, readPages } from "./read-rows";
import { families } from "./tables";
import type { Entry } from "./tar";

const gzip = promisify(zlib.gzip);

const READS_AT_ONCE = 8;

async function appliedMigrations(): Promise<string[]> {
  const rows = await platform().db.$queryRaw<{ name: string }[]>`
    SELECT migration_name AS name FROM _prisma_migrations`;
  return rows.map(({ name }) => name).toSorted();
}

async function objectEntry({ pasteKey, objectId }: FileRow): Promise<Entry> {
  const { db, objects } = platform();
  const bytes = await blaming(objects.settingNames, () => objects.get(objectId));
  if (bytes) return { name: `objects/${objectId}`, bytes: Buffer.from(bytes) };
  // Rows are always deleted before their objects.
  if ((await db.pasteFile.count({ where: { pasteKey, objectId } })) > 0) {
    throw new SetupError(
      `The paste ${pasteKey} has lost its object ${objectId}. Put the object back, or delete the paste.`,
    );
  }
  return { name: `gone/${objectId}`, bytes: Buffer.from(pasteKey) };
}

async function* contents({ move, migrations }: Manifest): AsyncGenerator<Entry> {
  let pages = 0;
  for (const family of families(move)) {
    for await (const page of readPages(family, move)) {
      yield { name: `rows/${++pages}`, bytes: await gzip(JSON.stringify(page)) };
      const options = { concurrency: READS_AT_ONCE, highWaterMark: 0 };
      yield* Readable.from(filesOf(page)).map(objectEntry, options);
    }
  }
  if ((await appliedMigrations()).length !== migrations.length) {
    throw new SetupError("The site was upgraded during the backup. Run it again.");
  }
  yield { name: END, bytes: Buffer.alloc(0) };
}

/** The entries of an archive of this site, which may go on serving meanwhile. */
export async function* backUp(move: boolean): AsyncGenerator<Entry> {
  const { db, keyring } = platform();
  const manifest: Manifest = {
    format: FORMAT,
    id: randomUUID(),
    createdAt: new Date().toISOString(),
    move,
    migrations: await appliedMigrations(),
    keyring: Buffer.from(await storedKeyring(db)).toString("base64"),
  };
  const bytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  yield { name: MANIFEST, bytes };
  const sealer = sealerFor(bytes, keyring);
  for await (const entry of contents(manifest)) yield sealer.seal(entry);
}
