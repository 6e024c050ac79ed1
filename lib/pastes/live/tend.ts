// The work of the `live` job.
import { Prisma } from "@/lib/generated/prisma/client";
import { findPasteRow } from "@/lib/pastes/rows";
import { textKeyOf } from "@/lib/pastes/sealed-text";
import { findAndLock } from "@/lib/platform/database/shards";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { isLive } from "./append";
import { type Chunk, PAGE_BYTES, sealChunks, unsealChunks } from "./chunks";
import { endLive } from "./finish";
import { rescan } from "./rescan";

const SILENCE_MINUTES = 8;

/** It may be the site that was away. A writer who is trying to reach it gets through in this time. */
const LAST_CHANCE_MS = 20_000;

/** A scan reads the whole text. The pastes that are growing share this rate equally. */
const SCANNED_BYTES_A_SECOND = 500_000;

const MOST_CHUNKS_IN_A_PAGE = 64;

const ago = (ms: number): Date => new Date(Date.now() - ms);

/** One paste's damage, or a failed store, must not keep the others waiting. Says how many went well. */
async function eachInTurn<T>(items: T[], work: (item: T) => Promise<void>): Promise<number> {
  let done = 0;
  for (const item of items) {
    await work(item).then(
      () => done++,
      (error: unknown) => platform().log.warn({ error }, "A live paste could not be tended"),
    );
  }
  return done;
}

/** Queues the pastes that have grown since their last scan, and says how many. */
export async function scanGrown(batchSize: number): Promise<number> {
  const now = new Date();
  const count = await platform().db.$transaction(async (transaction) => {
    const [{ growing }] = await transaction.$queryRaw<[{ growing: number }]>`
      SELECT count(*)::int AS growing FROM "LiveFile" WHERE size > "scannedSize"`;
    if (growing === 0) return 0;
    const grown = await findAndLock<{ key: string }>(
      transaction,
      "pasteKey",
      (inShard) => Prisma.sql`
        SELECT "pasteKey" FROM "LiveFile" JOIN (
          SELECT * FROM (SELECT key AS "pasteKey" FROM "Paste") renamed WHERE ${inShard}
        ) paste USING ("pasteKey")
        WHERE ${inShard} AND size > "scannedSize" AND "scannedAt"
          + make_interval(secs => "scannedSize" * ${growing}::bigint / ${SCANNED_BYTES_A_SECOND}::int) <= ${now}
        ORDER BY "scannedAt" LIMIT ${batchSize}`,
      (due, inShard) => Prisma.sql`
        UPDATE "LiveFile" SET "scannedSize" = size, "scannedAt" = ${now}
        WHERE ${inShard} AND "pasteKey" = ANY(ARRAY(${due} FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING "pasteKey" AS key`,
    );
    if (grown.length > 0)
      await rescan(
        transaction,
        grown.map(({ key }) => key),
        { newWords: true },
      );
    return grown.length;
  });
  if (count > 0) nudge("scan");
  return count;
}

type Page = { key: string; start: number };

async function joinPage({ key: pasteKey, start }: Page): Promise<void> {
  const row = await findPasteRow(pasteKey);
  if (!row) return;
  const textKey = textKeyOf(row);
  await platform().db.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT FROM "LiveFile" WHERE "pasteKey" = ${pasteKey} FOR NO KEY UPDATE`;
    const chunks = await transaction.$queryRaw<Chunk[]>`
      DELETE FROM "LiveChunk" WHERE "pasteKey" = ${pasteKey} AND start >= ${start} AND start < ${start + PAGE_BYTES}
      RETURNING start, size, encode(sealed, 'base64') AS sealed`;
    for (const { size, sealed } of sealChunks(unsealChunks(chunks, textKey), start, textKey)) {
      await transaction.$executeRaw`
        INSERT INTO "LiveChunk" ("pasteKey", start, size, sealed)
        VALUES (${pasteKey}, ${start}, ${size}, decode(${sealed}, 'base64'))`;
    }
  });
}

/** Joins small chunks, so that the cost of reading a text depends on its size and not on its appends. */
export async function joinChunks(batchSize: number): Promise<number> {
  const pages = await platform().db.$queryRaw<Page[]>`
    SELECT "pasteKey" AS key, min(start) AS start FROM "LiveChunk"
    GROUP BY "pasteKey", start / ${PAGE_BYTES}::int
    HAVING count(*) > CASE sum(size) WHEN ${PAGE_BYTES}::int THEN 1 ELSE ${MOST_CHUNKS_IN_A_PAGE}::int END
    LIMIT ${batchSize}`;
  return eachInTurn(pages, joinPage);
}

async function abandon({ pasteKey, heardAt }: { pasteKey: string; heardAt: Date }): Promise<void> {
  const row = await findPasteRow(pasteKey);
  if (!isLive(row)) return;
  const seconds = (heardAt.getTime() - row.createdAt.getTime()) / 1000;
  if ((await endLive(row, { exitCode: null, seconds, abandoned: true })) === "damaged")
    throw new Error("Its text is damaged");
}

/** Ends the pastes whose writers have vanished, and says how many. */
export async function endAbandoned(batchSize: number): Promise<number> {
  const { db } = platform();
  // While the disk is full, writers are refused, and their silence says nothing.
  if (!platform().hasRoomFor(0)) return 0;
  // Marking one again is the claim on it, and makes it come due again if its ending fails.
  const missed = await findAndLock<{ pasteKey: string; heardAt: Date; before: Date | null }>(
    db,
    "pasteKey",
    (inShard) => Prisma.sql`
      SELECT "pasteKey", "missedAt" FROM "LiveFile"
      WHERE ${inShard} AND "heardAt" < ${ago(SILENCE_MINUTES * 60_000)}
        AND ("missedAt" IS NULL OR "missedAt" < ${ago(LAST_CHANCE_MS)})
      LIMIT ${batchSize}`,
    (silent, inShard) => Prisma.sql`
      UPDATE "LiveFile" SET "missedAt" = ${new Date()}
      FROM (${silent} FOR NO KEY UPDATE SKIP LOCKED) silent(key, before)
      WHERE ${inShard} AND "pasteKey" = key
      RETURNING "pasteKey", "heardAt", before`,
  );
  await eachInTurn(
    missed.filter(({ before }) => before),
    abandon,
  );
  return missed.length;
}
