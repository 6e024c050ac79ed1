// fflate's two readers will not do for a stranger's zip. One guesses where a piped file ends, and
// the other cannot be stopped at a limit. So this reads the zip's directory, and fflate inflates.
import { concatBytes } from "@noble/hashes/utils.js";
import { Inflate } from "fflate";
import { type Listed, listZip } from "./zip-directory";

/** A piece can unpack to a thousand times its size before anything is counted. */
const PIECE_BYTES = 8 * 1024;

/** Twice the longest block that gives nothing until it is whole. More is padding, which is slow to skip. */
const MOST_IDLE_BYTES = 128 * 1024;

const STORED = 0;
const DEFLATED = 8;

/** Folders, and what macOS adds for each file. */
const NO_FILE = /[/\\]$|^__MACOSX\//;

export type Entry = { path: string; bytes: Uint8Array<ArrayBuffer> };

export type UnzipFault = "too_large" | "too_many" | "unsupported" | "unreadable";

/** Throws as soon as more comes out than the zip has said. */
function inflate({ packed, size }: Listed): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let [length, idle] = [0, 0];
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    length += piece.length;
    idle = piece.length > 0 ? 0 : idle + PIECE_BYTES;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    if (length > size || idle > MOST_IDLE_BYTES) throw new RangeError("The file does not end");
  }
  return pieces;
}

function entryOf(file: Listed): Entry {
  const bytes = concatBytes(...(file.method === STORED ? [file.packed] : inflate(file)));
  if (bytes.length !== file.size) throw new RangeError("The file has another size");
  return { path: file.path, bytes: bytes as Uint8Array<ArrayBuffer> };
}

export function unzip(
  zip: Uint8Array,
  most: { bytes: number; files: number },
): Entry[] | UnzipFault {
  const files: Listed[] = [];
  let [size, packedSize] = [0, 0];
  try {
    for (const file of listZip(zip)) {
      if (NO_FILE.test(file.path)) continue;
      if (file.hasPassword || ![STORED, DEFLATED].includes(file.method)) return "unsupported";
      if (files.push(file) > most.files) return "too_many";
      size += file.size;
      packedSize += file.packed.length;
    }
    if (size > most.bytes) return "too_large";
    // Files that share their bytes would multiply the work.
    return packedSize > zip.length ? "unreadable" : files.map(entryOf);
  } catch {
    return "unreadable";
  }
}
