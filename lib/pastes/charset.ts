import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { inTurn } from "@/lib/platform/in-turn";
import { looksBinary, mimeTypeOf } from "@/lib/text/binary";
import { textOf } from "@/lib/text/decode";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import type { DraftFile } from "./draft";

type Recognised = { charset: string } | { mimeType: string };

/** About 10 ms of the detector's work, on text that many charsets could be. */
const TURN_BYTES = 32 * 1024;

/** UTF-16 and ISO-2022-JP both show within a few lines. */
const openingOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.subarray(0, 4096));

/** ISO-2022-JP is all ASCII, and so valid UTF-8. It gives itself away by shifting to kanji. */
const shiftsToKanji = (bytes: Uint8Array): boolean => openingOf(bytes).includes("\x1b$B");

/** Whether a stored file's charset was a guess or someone's word, so that another may be chosen. */
export const mayBeMisread = (file: { bytes: Uint8Array; charset: string }): boolean =>
  !isPlainUtf8(file) || shiftsToKanji(file.bytes);

async function inTurns(bytes: Uint8Array, read: (piece: Uint8Array) => void): Promise<void> {
  for (let start = 0; start < bytes.length; start += TURN_BYTES)
    await inTurn(() => read(bytes.subarray(start, start + TURN_BYTES)));
}

/**
 * A log may have been cut inside a character, or hold a byte from elsewhere. Text in another
 * charset forms valid sequences only by chance, and far fewer than invalid ones.
 */
async function isMostlyUtf8(bytes: Uint8Array): Promise<boolean> {
  const decoder = new TextDecoder();
  let [valid, invalid] = [0, 0];
  function count(text: string): void {
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit === 0xfffd) invalid++;
      else if (unit > 0x7f) valid++;
    }
  }
  await inTurns(bytes, (piece) => count(decoder.decode(piece, { stream: true })));
  count(decoder.decode());
  return valid > 0 && valid >= 2 * invalid - 1;
}

/** The detector reads every byte: a long log may be ASCII until its last line. */
async function detect(bytes: Uint8Array): Promise<string> {
  // Most sites never see a file that needs it.
  const { EncodingDetector } = await import("@/lib/generated/chardetng");
  const detector = EncodingDetector.new();
  try {
    await inTurns(bytes, (piece) => detector.feed(piece));
    return detector.guess(undefined, isUtf8(bytes)).toLowerCase();
  } finally {
    detector.free();
  }
}

/**
 * UTF-16 without a mark looks binary, and the detector does not know it. Read in the right order,
 * it is mostly the letters of alphabets. Chinese or Japanese shows only by its spaces and line
 * breaks, which count unless the bytes are valid UTF-8, as a log whose lines end in NUL is.
 */
function readsAsUtf16(bytes: Uint8Array, charset: string, given?: string): boolean {
  const opening = openingOf(bytes);
  // The opening may end inside a character.
  const text = textOf({ bytes: opening, charset }).slice(0, -1);
  if (text.includes("\uFFFD") || looksBinary(Buffer.from(text))) return false;
  if (given?.startsWith("utf-16")) return charset === given;
  const letters = text.replace(/[\u2000-\uFFFF]/g, "");
  return letters.length > text.length / 2 || (!isUtf8(opening) && /[\n ]/.test(text));
}

/** The charset of uploaded bytes, or what they are if they are not text in any charset. */
export async function recognise(
  bytes: Uint8Array,
  { charset, claimedCharset }: Pick<DraftFile, "charset" | "claimedCharset"> = {},
): Promise<Recognised> {
  const marked = getBOMEncoding(bytes);
  if (marked) return { charset: charset ?? marked };
  const utf8 = isUtf8(bytes);
  if (utf8 && charset === "utf-8") return { charset };
  const given = charset ?? (utf8 ? undefined : claimedCharset);

  if (looksBinary(bytes)) {
    const mimeType = mimeTypeOf(bytes);
    if (mimeType) return { mimeType };
    const wide = ["utf-16le", "utf-16be"].find((order) => readsAsUtf16(bytes, order, given));
    // Such as the output of `find -print0`.
    const found = wide ?? (utf8 ? "utf-8" : undefined);
    return found ? { charset: given ?? found } : { mimeType: "application/octet-stream" };
  }
  if (given) return { charset: given };
  if ((utf8 && !shiftsToKanji(bytes)) || (await isMostlyUtf8(bytes))) return { charset: "utf-8" };
  return { charset: await detect(bytes) };
}
