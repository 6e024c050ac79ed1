import { Prisma } from "@/lib/generated/prisma/client";
import { BUSY } from "@/lib/limits/in-flight";
import { spend } from "@/lib/limits/limits";
import { restrictionsOn } from "@/lib/limits/restrictions";
import type { Actor } from "@/lib/pastes/actor";
import { isAboveBans } from "@/lib/pastes/allowance";
import { growthTagOf } from "@/lib/pastes/cache-tag";
import { findUnexpired, NOT_FOUND } from "@/lib/pastes/look-up";
import { isShareable } from "@/lib/pastes/shareable";
import { standingOf } from "@/lib/pastes/owner-standing";
import type { AppendRefusal } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { textKeyOf } from "@/lib/pastes/sealed-text";
import { batched } from "@/lib/platform/database/batched";
import { byShard } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { looksBinary, mimeTypeOf } from "@/lib/text/binary";
import { pictureIn } from "@/lib/text/picture";
import { type Chunk, PAGE_BYTES, readChunks, sealChunks, STEP_BYTES } from "./chunks";
import type { LiveFileRow } from "./run";

const WRITE_SPACING_MS = 20;

/** A try fails only while another append, or a job, has the paste. */
const MOST_TRIES = 100;

export const NOT_LIVE = { refused: "not_live" } as const;

type Growth = { key: string; from: number; to: number; chunks: Chunk[] };

export type LiveRow = PasteRow & { liveFile: LiveFileRow };

export const isLive = (row: PasteRow | undefined): row is LiveRow => Boolean(row?.liveFile);

/** False if the text is no longer `from` bytes long. A paste that is locked holds up no other. */
const commitGrowth = batched(async (growths: readonly Growth[]) => {
  const given = growths.map((growth, id) => ({ ...growth, id }));
  const committed = await byShard<{ id: number }>(
    platform().db,
    given.map(({ key }) => key),
    (keys) => Prisma.sql`
      -- append chunks
      WITH grown AS (
        UPDATE "LiveFile" SET size = "to", "heardAt" = ${new Date()}, "missedAt" = NULL
        FROM json_to_recordset(${JSON.stringify(given.filter(({ key }) => keys.includes(key)))}::text::json)
          given(id int, key text, "from" int, "to" int, chunks json)
        WHERE "pasteKey" = ANY(${keys}::text[]) AND "pasteKey" = key AND size = "from" AND "pasteKey" = ANY(ARRAY(
          SELECT "pasteKey" FROM "LiveFile" WHERE "pasteKey" = ANY(${keys}::text[])
          FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING id, key, chunks
      ), stored AS (
        INSERT INTO "LiveChunk" ("pasteKey", start, size, sealed)
        SELECT key, start, size, decode(sealed, 'base64')
        FROM grown, json_to_recordset(chunks) chunk(start int, size int, sealed text)
      )
      SELECT id FROM grown`,
  );
  // One statement updates a paste once, and that is as good as any heartbeat sent with it.
  return growths.map(({ key, chunks }, index) =>
    committed.some(({ id }) => (chunks.length > 0 ? id === index : growths[id]?.key === key)),
  );
}, WRITE_SPACING_MS);

function writable(row: PasteRow | undefined): LiveRow | AppendRefusal {
  if (!row) return NOT_FOUND;
  if (!isLive(row)) return NOT_LIVE;
  return row.state === "hidden" ? { refused: "hidden" } : row;
}

/** For before the body is read. The caller has settled that the paste's author is asking. */
export async function admitAppend(found: PasteRow, actor: Actor): Promise<LiveRow | AppendRefusal> {
  const row = writable(found);
  if ("refused" in row) return row;
  if (row.ownerId && !actor.member) actor.request?.recognise(row.ownerId);
  const limited = await spend(["appends", row.key]);
  if (limited) return limited;
  const [{ banned }, owner] = await Promise.all([
    restrictionsOn(actor.network),
    row.ownerId ? standingOf(row.ownerId) : undefined,
  ]);
  if (owner?.disabled) return { refused: "bad_token" };
  return banned && !isAboveBans(owner) ? { refused: "banned" } : row;
}

/** Undefined if the paste has ended meanwhile. */
async function holds(row: LiveRow, from: number, bytes: Buffer): Promise<boolean | undefined> {
  const span = { key: row.key, from, to: from + bytes.length };
  return (await readChunks(span, textKeyOf(row)))?.equals(bytes);
}

async function store(row: LiveRow, bytes: Buffer): Promise<boolean> {
  const { key } = row;
  const from = row.liveFile.size;
  const chunks = sealChunks(bytes, from, textKeyOf(row));
  const committed = await commitGrowth({ key, from, to: from + bytes.length, chunks });
  // A purge that is lost costs a second.
  if (committed && bytes.length > 0 && isShareable(row))
    platform()
      .purge([growthTagOf(key)])
      .catch(() => {});
  return committed;
}

/**
 * Resolves once the bytes are durable. Those that the paste has already are compared and skipped, so
 * a repeat is harmless. No bytes at all say that the writer is still there.
 */
export async function appendTo(
  admitted: LiveRow,
  offset: number,
  bytes: Buffer,
): Promise<{ size: number } | AppendRefusal> {
  const { maxSize } = admitted.liveFile;
  const end = offset + bytes.length;
  const opening = bytes.subarray(0, PAGE_BYTES);
  const mimeType =
    offset === 0 && (pictureIn(bytes)?.type ?? (looksBinary(opening) && mimeTypeOf(opening)));
  if (mimeType) return { refused: "not_text", fileName: admitted.liveFile.name, mimeType };
  if (!platform().hasRoomFor(bytes.length)) return { refused: "disk_full" };

  let [row, at]: [LiveRow | AppendRefusal, number] = [admitted, offset];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if ("refused" in row) return row;
    const { size } = row.liveFile;
    if (at > size) return { refused: "wrong_offset", size };
    if (end > maxSize) return { refused: "too_large", maxBytes: maxSize };
    const same = await holds(row, at, bytes.subarray(at - offset, size - offset));
    if (same === false) return { refused: "wrong_offset", size };

    const fresh = bytes.subarray(size - offset, size - offset + STEP_BYTES);
    if (same && (await store(row, fresh))) {
      at = size + fresh.length;
      if (at >= end) return { size: at };
    }
    row = writable(await findUnexpired(admitted.key));
  }
  return BUSY;
}
