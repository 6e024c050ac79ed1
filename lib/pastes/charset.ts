import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { inTurn } from "@/lib/platform/in-turn";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import { openingOf, type Recognised, sniff } from "@/lib/text/sniff";
import type { DraftFile } from "./draft";
import type { PreparedFile } from "./prepare";

/** About 10 ms of the detector's work, on text that many charsets could be. */
const TURN_BYTES = 32 * 1024;

/** ISO-2022-JP is all ASCII, and so valid UTF-8. It gives itself away by shifting to kanji. */
const shiftsToKanji = (bytes: Uint8Array): boolean =>
  Buffer.from(openingOf(bytes)).includes("\x1b$B");

/** Whether a stored file's charset was a guess or someone's word, so that another may be chosen. */
export const mayBeMisread = (file: Pick<PreparedFile, "bytes" | "charset" | "image">): boolean =>
  !file.image && (!isPlainUtf8(file) || shiftsToKanji(file.bytes));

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

  const sniffed = sniff(bytes, given);
  if (sniffed) return sniffed;
  if (given) return { charset: given };
  if ((utf8 && !shiftsToKanji(bytes)) || (await isMostlyUtf8(bytes))) return { charset: "utf-8" };
  return { charset: await detect(bytes) };
}
