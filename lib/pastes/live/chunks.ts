// A live paste's text is rows of sealed bytes, so that an append is one small commit.
import { FairPool } from "@/lib/limits/fair-pool";
import { seal, unseal } from "@/lib/platform/cipher";
import { batched } from "@/lib/platform/database/batched";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";

/** No chunk crosses a multiple of this, so a read knows where its first chunk can start. */
export const PAGE_BYTES = 64 * 1024;

/** One statement reads or writes no more of one text, and so keeps no other query waiting. */
export const STEP_BYTES = 8 * PAGE_BYTES;

const READ_SPACING_MS = 10;

/** `sealed` is in base64. */
export type Chunk = { start: number; size: number; sealed: string };

type Span = { key: string; from: number; to: number };

const pageStartOf = (offset: number): number => offset - (offset % PAGE_BYTES);

const contextOf = (start: number): string => `live ${start}`;

export function sealChunks(bytes: Uint8Array, offset: number, textKey: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = offset; start < offset + bytes.length; start = pageStartOf(start) + PAGE_BYTES) {
    const piece = bytes.subarray(start - offset, pageStartOf(start) + PAGE_BYTES - offset);
    const sealed = seal(piece, textKey, contextOf(start)).toString("base64");
    chunks.push({ start, size: piece.length, sealed });
  }
  return chunks;
}

/** Their bytes as one piece, in order. */
export function unsealChunks(chunks: Chunk[], textKey: Uint8Array): Buffer {
  try {
    return Buffer.concat(
      chunks
        .toSorted((a, b) => a.start - b.start)
        .map(({ start, sealed }) =>
          unseal(Buffer.from(sealed, "base64"), textKey, contextOf(start)),
        ),
    );
  } catch {
    throw new PermanentFailure("A chunk of a live paste is damaged");
  }
}

/** Spans that start in one page of one paste are read once. */
async function findChunks(spans: readonly Span[]): Promise<Chunk[][]> {
  const idOf = ({ key, from }: Span): string => `${key} ${pageStartOf(from)}`;
  const given = spans.map((span) => ({ ...span, id: idOf(span), page: pageStartOf(span.from) }));
  const { value } = await platform().reads.freshest(
    (db) => db.$queryRaw<(Chunk & { id: string })[]>`
      -- find chunks
      SELECT id, start, size, encode(sealed, 'base64') AS sealed FROM (
        SELECT id, key, page, min("from") AS "from", max("to") AS "to"
        FROM json_to_recordset(${JSON.stringify(given)}::text::json)
          given(id text, key text, page int, "from" int, "to" int)
        GROUP BY id, key, page
      ) wanted JOIN "LiveChunk" ON "pasteKey" = key AND start >= page AND start < "to" AND start + size > "from"
      -- These add nothing to the result, and keep the scan to the shards and the rows that matter.
      WHERE "pasteKey" = ANY(${given.map(({ key }) => key)}::text[])
        AND start >= ${Math.min(...given.map(({ page }) => page))} AND start < ${Math.max(...given.map(({ to }) => to))}`,
  );
  return given.map(({ id, from, to }) =>
    value.filter((chunk) => chunk.id === id && chunk.start < to && chunk.start + chunk.size > from),
  );
}

const findTogether = batched(findChunks, READ_SPACING_MS);

/** Large reads take turns, paste by paste, so that every other query waits for two at most. */
const LARGE_READS = oncePerProcess(
  "large-chunk-reads",
  () => new FairPool({ total: 2, perOwner: 1, mostWaiting: 2000, waitMs: 12_000 }),
);

async function chunksIn(span: Span): Promise<Chunk[]> {
  if (span.to - span.from <= PAGE_BYTES) return findTogether(span);
  const release = await LARGE_READS.take(span.key, 1);
  if (!release) throw new Error("A live paste's text waited too long for the database");
  return (await findChunks([span]).finally(release)).flat();
}

/** Undefined if they are not all there: the paste has ended or gone since its size was read. */
export async function readChunks(
  { key, from, to }: Span,
  textKey: Uint8Array,
): Promise<Buffer<ArrayBuffer> | undefined> {
  const pieces: Buffer[] = [];
  for (let at = from; at < to; at += STEP_BYTES) {
    const end = Math.min(to, at + STEP_BYTES);
    const chunks = await chunksIn({ key, from: at, to: end });
    const first = chunks.find(({ start }) => start <= at);
    const bytes =
      first && unsealChunks(chunks, textKey).subarray(at - first.start, end - first.start);
    if (bytes?.length !== end - at) return undefined;
    pieces.push(bytes);
  }
  return Buffer.concat(pieces);
}
