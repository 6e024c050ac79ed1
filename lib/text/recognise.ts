import { charsetOfMark, type EncodedText } from "./decode";
import { isUtf8 } from "./plain-utf8";
import { openingOf, type Recognised, sniff } from "./sniff";

/** What a server does better than a worker or the client has to. */
export type Host = {
  isUtf8: (bytes: Uint8Array) => boolean;
  inTurn: (work: () => void) => Promise<void> | void;
};

const ANYWHERE: Host = { isUtf8, inTurn: (work) => work() };

/** `charset` overrules detection. A byte order mark or valid UTF-8 overrules `claimedCharset`. */
export type SaidCharset = { charset?: string; claimedCharset?: string };

/** About 10 ms of the detector's work, on text that many charsets could be. */
const TURN_BYTES = 32 * 1024;

/** ISO-2022-JP is all ASCII, and so valid UTF-8. It gives itself away by shifting to kanji. */
const shiftsToKanji = (bytes: Uint8Array): boolean =>
  new TextDecoder().decode(openingOf(bytes)).includes("\x1b$B");

/** Whether a stored file's charset was a guess or someone's word, so that another may be chosen. */
export const mayBeMisread = ({ bytes, charset }: EncodedText, host = ANYWHERE): boolean =>
  bytes.length > 0 && (charset !== "utf-8" || !host.isUtf8(bytes) || shiftsToKanji(bytes));

async function inTurns(
  bytes: Uint8Array,
  host: Host,
  read: (piece: Uint8Array) => void,
): Promise<void> {
  for (let start = 0; start < bytes.length; start += TURN_BYTES)
    await host.inTurn(() => read(bytes.subarray(start, start + TURN_BYTES)));
}

/**
 * A log may have been cut inside a character, or hold a byte from elsewhere. Text in another
 * charset forms valid sequences only by chance, and far fewer than invalid ones.
 */
async function isMostlyUtf8(bytes: Uint8Array, host: Host): Promise<boolean> {
  const decoder = new TextDecoder();
  let [valid, invalid] = [0, 0];
  function count(text: string): void {
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit === 0xfffd) invalid++;
      else if (unit > 0x7f) valid++;
    }
  }
  await inTurns(bytes, host, (piece) => count(decoder.decode(piece, { stream: true })));
  count(decoder.decode());
  return valid > 0 && valid >= 2 * invalid - 1;
}

/** The detector reads every byte: a long log may be ASCII until its last line. */
async function detect(bytes: Uint8Array, host: Host): Promise<string> {
  // Most sites never see a file that needs it.
  const { EncodingDetector } = await import("@/lib/generated/chardetng");
  const detector = EncodingDetector.new();
  try {
    await inTurns(bytes, host, (piece) => detector.feed(piece));
    return detector.guess(undefined, host.isUtf8(bytes)).toLowerCase();
  } finally {
    detector.free();
  }
}

/** The charset of uploaded bytes, or what they are if they are not text in any charset. */
export async function recognise(
  bytes: Uint8Array,
  { charset, claimedCharset }: SaidCharset = {},
  host = ANYWHERE,
): Promise<Recognised> {
  const marked = charsetOfMark(bytes);
  if (marked) return { charset: charset ?? marked };
  const utf8 = host.isUtf8(bytes);
  if (utf8 && charset === "utf-8") return { charset };
  const given = charset ?? (utf8 ? undefined : claimedCharset);

  const sniffed = sniff(bytes, given);
  if (sniffed) return sniffed;
  if (given) return { charset: given };
  if ((utf8 && !shiftsToKanji(bytes)) || (await isMostlyUtf8(bytes, host)))
    return { charset: "utf-8" };
  return { charset: await detect(bytes, host) };
}
