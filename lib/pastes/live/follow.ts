import { spend } from "@/lib/limits/limits";
import { admit, passToFollow } from "@/lib/pastes/access";
import { budgetOf, type Reader } from "@/lib/pastes/actor";
import { cachingOf, detailsWithoutText, type PasteDetails } from "@/lib/pastes/details";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { openPaste } from "@/lib/pastes/open";
import type { ReadRefusal } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { textKeyOf } from "@/lib/pastes/sealed-text";
import { totalSize } from "@/lib/pastes/total-size";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { PAGE_BYTES, readChunks, STEP_BYTES } from "./chunks";

/** A paste, and some of the bytes of its first file. */
export type Followed = PasteDetails & {
  bytes: Buffer<ArrayBuffer>;
  pass?: string;
  maxSize?: number;
};

/** Undefined if the paste must be opened as any other is. */
async function readLive(
  row: PasteRow,
  from: number,
  reader: Reader,
): Promise<Buffer<ArrayBuffer> | ReadRefusal | undefined> {
  if (!row.liveFile) return from >= totalSize(row.files) ? Buffer.alloc(0) : undefined;
  const to = Math.min(row.liveFile.size, from + STEP_BYTES);
  // Catching up costs as much as a view, and counts as one.
  const refusal =
    to - from > PAGE_BYTES &&
    ((await spend(["views", budgetOf(reader)])) ?? (await reader.request?.hold(to - from)));
  if (refusal) return refusal;
  return readChunks({ key: row.key, from, to }, textKeyOf(row)).catch((error: unknown) => {
    if (!(error instanceof PermanentFailure)) throw error;
    return undefined;
  });
}

/** The bytes from `offset` on: a step's worth while the paste is live, and then all. Never burns. */
export async function followPaste(
  key: string,
  reader: Reader,
  offset: number,
): Promise<Followed | ReadRefusal> {
  const row = await admit(key, { ...reader, follows: true });
  const caching = "refused" in row ? null : cachingOf(row, { followed: true });
  if (!caching) reader.request?.keepPrivate();
  if ("refused" in row) return row;
  if (isEncrypted(row)) return { refused: "encrypted" };

  const bytes = await readLive(row, offset, reader);
  if (bytes && "refused" in bytes) return bytes;
  if (bytes) {
    const details = detailsWithoutText(row);
    return { ...details, caching, bytes, pass: passToFollow(row), maxSize: row.liveFile?.maxSize };
  }

  const paste = await openPaste(key, reader, { only: "first" });
  if ("refused" in paste) return paste;
  // A copy, or a small part would keep the whole file in memory.
  const rest = Buffer.from(paste.files[0].bytes.subarray(offset));
  return { ...paste, caching: paste.caching && caching, bytes: rest };
}
