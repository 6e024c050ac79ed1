import { Prisma } from "@/lib/generated/prisma/client";
import { findPasteRow, type PasteRow } from "@/lib/pastes/rows";
import { byShard, findAndLock } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { sealedFirstLine } from "./first-lines";
import { openForSearch } from "./searchable";
import { filterKeyOf } from "./sieve";
import { searchThreadFor } from "./thread";

/** A claim is a later due time. There is no hurry: a paste without a filter is found all the same. */
const LEASE_MS = 10 * 60_000;

type Entry = { key: string; revision: number; filter: string; line: string };

/** None for a live paste, or a damaged one, which is tried again since its text may be put back. */
async function entryOf(row: PasteRow): Promise<Entry | undefined> {
  const { key, revision } = row;
  const ownerId = row.teamId ?? row.ownerId;
  if (row.liveFile) return undefined;
  const { paste, damaged } = await openForSearch(row);
  if (damaged || !ownerId) return undefined;
  const filter = await searchThreadFor(paste).run({
    name: "filter",
    paste,
    key: filterKeyOf(ownerId),
  });
  const line = sealedFirstLine(row, paste).toString("base64");
  return { key, revision, filter: Buffer.from(filter).toString("base64"), line };
}

/** A change to the paste since the claim has moved its due time, and the entry is then dropped. */
async function store(entries: Entry[], lease: Date): Promise<void> {
  await byShard(
    platform().db,
    entries.map(({ key }) => key),
    (keys) => Prisma.sql`
      UPDATE "SearchEntry" SET "dueAt" = NULL, words = NULL, revision = made.revision,
        filter = decode(made.filter, 'base64'), "firstLine" = decode(made.line, 'base64')
      FROM json_to_recordset(${JSON.stringify(entries.filter(({ key }) => keys.includes(key)))}::text::json)
        made(key text, revision int, filter text, line text)
      WHERE "pasteKey" = ANY(${keys}::text[]) AND "pasteKey" = made.key AND "pasteKey" = ANY(ARRAY(
        SELECT "pasteKey" FROM "SearchEntry" WHERE "pasteKey" = ANY(${keys}::text[]) AND "dueAt" = ${lease}
        FOR NO KEY UPDATE SKIP LOCKED))`,
  );
}

/** Makes the filters and first lines of one batch of the queue, and says how large it was. */
export async function indexPastes(batchSize: number): Promise<number> {
  const { db, log } = platform();
  const lease = new Date(Date.now() + LEASE_MS);
  const claims = await findAndLock<{ key: string }>(
    db,
    "pasteKey",
    (inShard) => Prisma.sql`
      SELECT "pasteKey" FROM "SearchEntry" WHERE ${inShard} AND "dueAt" <= ${new Date()}
      ORDER BY "dueAt" LIMIT ${batchSize}`,
    (due, inShard) => Prisma.sql`
      UPDATE "SearchEntry" SET "dueAt" = ${lease}
      WHERE ${inShard} AND "pasteKey" = ANY(ARRAY(${due} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING "pasteKey" AS key`,
  );

  const entries: Entry[] = [];
  const failures: unknown[] = [];
  for (const row of await Promise.all(claims.map(({ key }) => findPasteRow(key)))) {
    try {
      const entry = row && (await entryOf(row));
      if (entry) entries.push(entry);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0)
    log.warn(
      { error: failures[0], count: failures.length },
      "Indexing failed, and will be tried again",
    );
  if (entries.length > 0) await store(entries, lease);
  return claims.length;
}
