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

async function objectEntry(
  { pasteKey, revision, objectId }: FileRow,
  among: FileRow[],
): Promise<Entry> {
  const { db, objects } = platform();
  const bytes = await blaming(objects.settingNames, () => objects.get(objectId));
  if (bytes) return { name: `objects/${objectId}`, bytes: Buffer.from(bytes) };
  // Rows are always deleted before their objects.
  if ((await db.pasteFile.count({ where: { pasteKey, objectId } })) > 0) {
    throw new SetupError(
      `A paste has lost its object ${objectId}. Put it back, or delete the paste that "PasteFile" names for it.`,
    );
  }
  const wasCurrent = !among.some((file) => file.pasteKey === pasteKey && file.revision > revision);
  if (
    wasCurrent &&
    (await db.paste.count({ where: { key: pasteKey, state: { not: "burned" } } })) > 0
  ) {
    throw new SetupError(
      "A paste was edited, and its old text destroyed, just as it was being read. Run it again.",
    );
  }
  return { name: `gone/${objectId}`, bytes: Buffer.from(pasteKey) };
}

async function* contents({ migrations }: Manifest): AsyncGenerator<Entry> {
  let pages = 0;
  for (const family of families()) {
    for await (const page of readPages(family)) {
      yield { name: `rows/${++pages}`, bytes: await gzip(JSON.stringify(page)) };
      const options = { concurrency: READS_AT_ONCE, highWaterMark: 0 };
      const files = filesOf(page);
      yield* Readable.from(files).map((file: FileRow) => objectEntry(file, files), options);
    }
  }
  if ((await appliedMigrations()).length !== migrations.length) {
    throw new SetupError("The site was upgraded during the backup. Run it again.");
  }
  yield { name: END, bytes: Buffer.alloc(0) };
}

/** The entries of an archive of this site, which may go on serving meanwhile. */
export async function* backUp(): AsyncGenerator<Entry> {
  const { db, keyring } = platform();
  const manifest: Manifest = {
    format: FORMAT,
    id: randomUUID(),
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(),
    keyring: Buffer.from(await storedKeyring(db)).toString("base64"),
  };
  const bytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  yield { name: MANIFEST, bytes };
  const sealer = sealerFor(bytes, keyring);
  for await (const entry of contents(manifest)) yield sealer.seal(entry);
}
