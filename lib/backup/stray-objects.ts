import { z } from "zod";
import { platform } from "@/lib/platform/platform";

/** A create stores its objects before its row. None takes anything like this long. */
const SETTLED_AFTER_MS = 24 * 60 * 60 * 1000;
const PAGE_SIZE = 2000;

const objectIdSchema = z.uuid();

/** The first 48 of an id's random bits. When two ids share them, a stray is merely kept. */
const fingerprint = (id: string): number => Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16);

/** Sorted, at eight bytes a file. No index leads from an object to its row, so all rows are read once. */
async function fingerprintsInUse(): Promise<Float64Array> {
  const pages: Buffer[] = [];
  let last = { pasteKey: "", revision: 0, position: 0 };
  for (;;) {
    const files = await platform().db.$queryRaw<(typeof last & { id: string })[]>`
      SELECT "pasteKey", revision, position, "objectId"::text AS id FROM "PasteFile"
      WHERE ("pasteKey", revision, position) > (${last.pasteKey}, ${last.revision}, ${last.position})
      ORDER BY "pasteKey", revision, position LIMIT ${PAGE_SIZE}`;
    const next = files.at(-1);
    if (!next) break;
    pages.push(Buffer.from(Float64Array.from(files, ({ id }) => fingerprint(id)).buffer));
    last = next;
    // The embedded database answers without ever giving the thread to a reader.
    await new Promise(setImmediate);
  }
  const { buffer, byteOffset, length } = Buffer.concat(pages);
  return new Float64Array(buffer, byteOffset, length / Float64Array.BYTES_PER_ELEMENT).sort();
}

function holds(sorted: Float64Array, value: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value;
}

/** Counts the objects that no row names, and removes them if told to. */
export async function sweepStrayObjects(remove: boolean): Promise<number> {
  const { objects } = platform();
  const settled = Date.now() - SETTLED_AFTER_MS;
  const inUse = await fingerprintsInUse();
  let count = 0;
  for await (const { id, writtenAt } of objects.list()) {
    const ours = objectIdSchema.safeParse(id).success;
    if (!ours || writtenAt.getTime() > settled || holds(inUse, fingerprint(id))) continue;
    if (remove) await objects.delete(id);
    count++;
  }
  return count;
}
