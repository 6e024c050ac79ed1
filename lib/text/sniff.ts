// The editor runs this too, so that it can refuse a file as soon as it is attached.
import { looksBinary, mimeTypeOf } from "./binary";
import { charsetOfMark, textOf } from "./decode";
import { isUtf8 } from "./plain-utf8";

export type Recognised = { charset: string } | { mimeType: string };

/** UTF-16 and ISO-2022-JP both show within a few lines. */
export const openingOf = (bytes: Uint8Array): Uint8Array => bytes.subarray(0, 4096);

/**
 * UTF-16 without a mark looks binary, and the detector does not know it. Read in the right order,
 * it is mostly the letters of alphabets. Chinese or Japanese shows only by its spaces and line
 * breaks, which count unless the bytes are valid UTF-8, as a log whose lines end in NUL is.
 */
function readsAsUtf16(bytes: Uint8Array, charset: string, given?: string): boolean {
  const opening = openingOf(bytes);
  // The opening may end inside a character.
  const text = textOf({ bytes: opening, charset }).slice(0, -1);
  if (text.includes("\uFFFD") || looksBinary(new TextEncoder().encode(text))) return false;
  if (given?.startsWith("utf-16")) return charset === given;
  const letters = text.replace(/[\u2000-\uFFFF]/g, "");
  return letters.length > text.length / 2 || (!isUtf8(opening) && /[\n ]/.test(text));
}

/** What shows without a detector. Undefined for text in some charset that extends ASCII. */
export function sniff(bytes: Uint8Array, given?: string): Recognised | undefined {
  const marked = charsetOfMark(bytes);
  if (marked) return { charset: marked };
  if (!looksBinary(bytes)) return undefined;
  const mimeType = mimeTypeOf(bytes);
  if (mimeType) return { mimeType };
  const wide = ["utf-16le", "utf-16be"].find((order) => readsAsUtf16(bytes, order, given));
  // Such as the output of `find -print0`.
  const found = wide ?? (isUtf8(bytes) ? "utf-8" : undefined);
  return found ? { charset: given ?? found } : { mimeType: "application/octet-stream" };
}
