import { isReferenceViolation, isUniqueViolation } from "@/lib/platform/database/violations";
import type { Picture } from "@/lib/text/picture-type";
import { type Paste, type PasteFile, Prisma, type Receipt } from "@/lib/generated/prisma/client";
import { batched } from "@/lib/platform/database/batched";
import type { Database } from "@/lib/platform/database/database";
import { inShardsOf } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import type { TeamOfPaste } from "./audience";
import { bylineColumns, type BylineColumns } from "./byline";
import { isLinkKey } from "./key";
import type { Chunk } from "./live/chunks";
import type { LiveFileRow, StoredRun } from "./live/run";

export type FileRow = Pick<PasteFile, "name" | "language" | "charset" | "size" | "objectId"> & {
  image?: Picture | null;
};

/** For a row that Prisma has read, and whose JSON it cannot know. */
export const fileRowOf = <Row extends Pick<PasteFile, "image">>(
  row: Row,
): Omit<Row, "image"> & Pick<FileRow, "image"> => ({ ...row, image: row.image as Picture | null });

/** As Prisma writes them. */
export const positioned = (files: FileRow[]): Prisma.PasteFileCreateManyOfInput[] =>
  files.map((file, position) => ({ ...file, position, image: file.image ?? undefined }));

/** A paste with the files of its current revision, in order. */
export type PasteRow = Omit<Paste, "run"> &
  BylineColumns & {
    run: StoredRun | null;
    files: FileRow[];
    team?: TeamOfPaste | null;
    /** Set while it is live. Its one entry in `files` then names no object. */
    liveFile?: LiveFileRow | null;
    /** It came from a replica while the primary was down, so it may have changed since. */
    unconfirmed?: boolean;
  };

export type BareRow = Omit<PasteRow, "files">;

export type ReceiptRow = Receipt;

/** Every column is stored, so a new one is a compile error until `createPaste` gives it a value. */
export type NewPasteRow = PasteRow & {
  addressHash: string;
  receipt?: ReceiptRow;
  /** The text that a live paste starts with. */
  chunks?: Chunk[];
};

export const READ_SPACING_MS = 3;
const WRITE_SPACING_MS = 10;

function withLiveFile(row: PasteRow): PasteRow {
  if (!row.liveFile) return row;
  const { name, language, charset, size } = row.liveFile;
  return { ...row, files: [{ name, language, charset: charset ?? "utf-8", size, objectId: "" }] };
}

/** A condition on the paste `p`. */
export const TEAM_HAS_AUTHOR = Prisma.sql`EXISTS (
  SELECT FROM "TeamMember" m JOIN "User" u ON u.id = m."userId"
  WHERE m."teamId" = p."teamId" AND u.id = p."ownerId" AND u."disabledAt" IS NULL)`;

/** A column of the paste `p`. Citus allows no subquery within the one on `Team`. */
export const TEAM_OF_PASTE = Prisma.sql`CASE WHEN p."teamId" IS NOT NULL THEN
  (SELECT jsonb_build_object('slug', slug, 'name', name) FROM "Team" t WHERE t.id = p."teamId")
  || jsonb_build_object('hasAuthor', ${TEAM_HAS_AUTHOR})
END AS team`;

// These two are written in SQL because every view and every create waits for them: each is one
// statement, where Prisma's nested forms take several round trips.

async function findRows(db: Database, keys: readonly string[]): Promise<(PasteRow | undefined)[]> {
  const inShards = inShardsOf(keys);
  const rows = await db.$queryRaw<PasteRow[]>`
    -- find pastes
    SELECT p.*, (
      SELECT coalesce(json_agg(f ORDER BY f.position), '[]') FROM "PasteFile" f
      WHERE ${inShards} AND f."pasteKey" = p.key AND f.revision = p.revision
    ) AS files, (
      SELECT to_json(l) FROM "LiveFile" l WHERE ${inShards} AND p.run IS NOT NULL AND l."pasteKey" = p.key
    ) AS "liveFile", ${TEAM_OF_PASTE}, ${bylineColumns(inShards)}
    FROM "Paste" p WHERE p.key = ANY(${keys}::text[])`;
  const byKey = new Map(rows.map((row) => [row.key, withLiveFile(row)]));
  return keys.map((key) => byKey.get(key));
}

type RowFinder = (key: string) => Promise<PasteRow | undefined>;

const finders = new WeakMap<Database, RowFinder>();

export function rowFinderOn(db: Database): RowFinder {
  const finder =
    finders.get(db) ?? batched((keys: readonly string[]) => findRows(db, keys), READ_SPACING_MS);
  finders.set(db, finder);
  return finder;
}

/** On the primary. */
export const findPasteRow: RowFinder = (key) => rowFinderOn(platform().db)(key);

/** Bytes are spelled as PostgreSQL reads them from JSON. */
const withBytea = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      value instanceof Uint8Array ? `\\x${Buffer.from(value).toString("hex")}` : value,
    ]),
  );

const toRecord = (row: NewPasteRow): object => ({
  ...withBytea(row),
  folded: isLinkKey(row.key) ? row.key.toLowerCase() : null,
  receipt: row.receipt && withBytea(row.receipt),
  files: row.files.map((file, position) => ({ ...file, position })),
});

// By name, so that a column which a newer server has added to the table gets its default.
const PASTE_COLUMNS = Prisma.raw(`"${Object.keys(Prisma.PasteScalarFieldEnum).join('", "')}"`);

const UNLESS_RECEIPTED = Prisma.sql`
  WHERE NOT EXISTS (SELECT FROM "Receipt" WHERE id = record -> 'receipt' ->> 'id')`;

// A conflict must fail the statement: to ignore it would keep a second paste under one receipt.
const INSERT_RECEIPTS = Prisma.sql`, receipts AS (
  INSERT INTO "Receipt"
  SELECT r.* FROM paste JOIN given USING (key), json_populate_record(NULL::"Receipt", receipt) r
  WHERE r.id IS NOT NULL ORDER BY r.id
)`;

const INSERT_LIVE_FILES = Prisma.sql`, live AS (
  INSERT INTO "LiveFile" ("pasteKey", name, language, charset, size, "maxSize", "heardAt", "scannedSize", "scannedAt")
  SELECT key, l.name, l.language, l.charset, l.size, l."maxSize", paste."createdAt", l.size, paste."createdAt"
  FROM paste JOIN given USING (key), json_populate_record(NULL::"LiveFile", record -> 'liveFile') l
  WHERE l.size IS NOT NULL
), chunks AS (
  INSERT INTO "LiveChunk" ("pasteKey", start, size, sealed)
  SELECT key, c.start, c.size, decode(c.sealed, 'base64')
  FROM paste JOIN given USING (key), json_to_recordset(record -> 'chunks') c(start int, size int, sealed text)
)`;

function insertRows(rows: NewPasteRow[]): Promise<{ key: string }[]> {
  const records = JSON.stringify(rows.map(toRecord));
  const ifReceipts = (sql: Prisma.Sql): Prisma.Sql =>
    rows.some(({ receipt }) => receipt) ? sql : Prisma.empty;
  const anyLive = rows.some(({ liveFile }) => liveFile);
  return platform().db.$queryRaw`
    -- insert pastes
    WITH given AS (
      SELECT p.*, record -> 'files' AS files, record ->> 'addressHash' AS "addressHash",
        record ->> 'folded' AS folded, record -> 'receipt' AS receipt, record
      FROM json_array_elements(${records}::text::json) record,
        json_populate_record(NULL::"Paste", record) p
      ${ifReceipts(UNLESS_RECEIPTED)}
    ), code AS (
      INSERT INTO "ShortCode" (folded, key, "checkedAt")
      SELECT folded, key, "createdAt" FROM given WHERE folded IS NOT NULL ORDER BY folded
      ON CONFLICT DO NOTHING RETURNING key
    ), paste AS (
      INSERT INTO "Paste" (${PASTE_COLUMNS}) SELECT ${PASTE_COLUMNS} FROM given
      -- An account or team deleted a moment ago must not fail everyone else's pastes.
      WHERE ("ownerId" IS NULL OR EXISTS (SELECT FROM "User" WHERE id = "ownerId"))
        AND ("teamId" IS NULL OR EXISTS (SELECT FROM "Team" WHERE id = "teamId"))
        AND (folded IS NULL OR key IN (SELECT key FROM code))
      ON CONFLICT DO NOTHING
      RETURNING key, "ownerId", revision, "createdAt", "keyProofHash" IS NULL AS readable
    ), revision AS (
      INSERT INTO "Revision" ("pasteKey", number, "createdAt", "scanDueAt")
      SELECT key, revision, "createdAt", CASE WHEN readable THEN "createdAt" END FROM paste
    ), files AS (
      INSERT INTO "PasteFile" ("pasteKey", revision, position, name, language, charset, size, "objectId", image)
      SELECT key, paste.revision, f.position, f.name, f.language, f.charset, f.size, f."objectId", f.image
      FROM paste JOIN given USING (key), json_populate_recordset(NULL::"PasteFile", given.files) f
    ), origin AS (
      INSERT INTO "PasteOrigin" ("pasteKey", "addressHash", "createdAt")
      SELECT key, "addressHash", paste."createdAt" FROM paste JOIN given USING (key)
    ), search AS (
      INSERT INTO "SearchEntry" ("pasteKey", "dueAt")
      SELECT key, "createdAt" FROM paste WHERE "ownerId" IS NOT NULL AND readable
    ) ${ifReceipts(INSERT_RECEIPTS)} ${anyLive ? INSERT_LIVE_FILES : Prisma.empty}
    SELECT key FROM paste`;
}

/**
 * Another server may commit one of the receipts meanwhile, or delete an owner or a team. The next try
 * sees that, and skips the row. Locking the owners first would, on shards, make creates take turns.
 */
async function insertPastRivals(
  rows: NewPasteRow[],
  rivals = rows.flatMap((row) => [row.receipt, row.ownerId, row.teamId]).filter(Boolean).length,
): Promise<{ key: string }[]> {
  try {
    return await insertRows(rows);
  } catch (error) {
    if (rivals === 0 || !(isUniqueViolation(error) || isReferenceViolation(error))) throw error;
    return insertPastRivals(rows, rivals - 1);
  }
}

/**
 * Commits the paste with its receipt and its first revision, due for scanning. False if the key is
 * taken, or the receipt's id.
 */
export const insertPasteRow = batched(async (rows: readonly NewPasteRow[]) => {
  const candidates = new Map(rows.map((row) => [row.key, row]));
  const inserted = await insertPastRivals([...candidates.values()]);
  const committed = new Set(inserted.map(({ key }) => candidates.get(key)));
  return rows.map((row) => committed.has(row));
}, WRITE_SPACING_MS);
