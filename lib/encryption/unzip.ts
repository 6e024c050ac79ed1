import { Unzip, UnzipInflate } from "fflate";
import { concatBytes } from "@noble/hashes/utils.js";

/** A piece can unpack to a thousand times its size before anything is counted. */
const PIECE_BYTES = 8 * 1024;

export type Entry = { path: string; bytes: Uint8Array<ArrayBuffer> };

export type UnzipFault = "too_large" | "too_many" | "unreadable";

/** Counts what really comes out, since the sizes that a zip gives may be lies. Folders are left out. */
export function unzip(
  zip: Uint8Array,
  most: { bytes: number; files: number },
): Entry[] | UnzipFault {
  const entries: { path: string; pieces: Uint8Array[]; isWhole: boolean }[] = [];
  let size = 0;
  const reader = new Unzip((file) => {
    if (file.name.endsWith("/")) return;
    const entry = { path: file.name, pieces: [] as Uint8Array[], isWhole: false };
    entries.push(entry);
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      entry.pieces.push(piece);
      entry.isWhole = isLast;
    };
    file.start();
  });
  reader.register(UnzipInflate);

  try {
    for (let at = 0; at < zip.length; at += PIECE_BYTES) {
      reader.push(zip.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= zip.length);
      if (size > most.bytes) return "too_large";
      if (entries.length > most.files) return "too_many";
    }
  } catch {
    return "unreadable";
  }
  if (!entries.every(({ isWhole }) => isWhole)) return "unreadable";
  return entries.map(({ path, pieces }) => ({
    path,
    bytes: concatBytes(...pieces) as Uint8Array<ArrayBuffer>,
  }));
}
