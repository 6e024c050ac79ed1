// A Bloom filter of a paste's short runs of characters. It can say that a term is surely absent.
// Changing how one is made needs a migration that empties the stored ones.
import { createCipheriv } from "node:crypto";
import { bytesIn, foldedLabels, passagesOf, type Searchable } from "@/lib/text/search/passages";

const GRAM_BITS = 20;
const BITS_SET_FOR_A_GRAM = 3;
const BLOCK_BYTES = 16;

/** Ten bits for a gram, while that is a small share of the text. */
const BYTES_FOR_A_GRAM = 1.25;
const SHARE_OF_TEXT = 0.22;
const SIZES = { least: 32, alwaysAllowed: 512, most: 64 * 1024 };

/** More would only slow the database down. */
const MOST_GRAMS_ASKED = 16;

const [TAB, LINE_FEED, SPACE] = [9, 10, 32];

/** From here on come Chinese, Japanese and Korean, where one or two characters make a word. */
const FIRST_WIDE = 0x2e80;

/** The distinct grams of folded text, each as a number. */
class Grams {
  readonly all: number[] = [];
  readonly #seen = new Uint8Array(2 ** GRAM_BITS / 8);

  /** A gram is three characters of a line, or one or two if they are wide. Blanks count as one space. */
  read(folded: string): void {
    let [first, second] = [-1, -1];
    for (let at = 0; at < folded.length; at++) {
      const code = folded.charCodeAt(at);
      const third = code === TAB ? SPACE : code;
      if (third === SPACE && second === SPACE) continue;
      if (third === LINE_FEED) {
        first = second = -1;
        continue;
      }
      if (third >= FIRST_WIDE) this.#add(-1, -1, third);
      if (second >= 0 && Math.max(second, third) >= FIRST_WIDE) this.#add(-1, second, third);
      else if (first >= 0) this.#add(first, second, third);
      first = second;
      second = third;
    }
  }

  #add(first: number, second: number, third: number): void {
    const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul((second << 16) | third, 0x85ebca6b);
    const gram = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - GRAM_BITS);
    const [seen, bit] = [this.#seen[gram >> 3] ?? 0, 1 << (gram & 7)];
    if (seen & bit) return;
    this.#seen[gram >> 3] = seen | bit;
    this.all.push(gram);
  }
}

/**
 * The grams' places in a filter, before they wrap around its length. Without the key they tell
 * nothing. AES serves as the keyed hash, since one call does thousands of grams.
 */
function placesOf(grams: number[], key: Uint8Array): number[] {
  const blocks = Buffer.alloc(grams.length * BLOCK_BYTES);
  for (const [index, gram] of grams.entries()) blocks.writeUInt32LE(gram, index * BLOCK_BYTES);
  const hashes = createCipheriv("aes-128-ecb", key, null).setAutoPadding(false).update(blocks);
  // One of each gram first, so that a test of them ends early.
  return Array.from({ length: BITS_SET_FOR_A_GRAM }, (_, nth) =>
    grams.map((_, index) => hashes.readUInt32LE(index * BLOCK_BYTES + 4 * nth) >>> 1),
  ).flat();
}

function sizeFor(grams: number, textBytes: number): number {
  const allowed = Math.min(Math.max(textBytes * SHARE_OF_TEXT, SIZES.alwaysAllowed), SIZES.most);
  return Math.ceil(Math.max(SIZES.least, Math.min(grams * BYTES_FOR_A_GRAM, allowed)));
}

/** Its bits are numbered as PostgreSQL's `get_bit` does. */
export function filterOf(paste: Searchable, key: Uint8Array): Uint8Array {
  const grams = new Grams();
  grams.read(foldedLabels(paste));
  for (const { folded } of passagesOf(paste)) grams.read(folded);

  const filter = new Uint8Array(sizeFor(grams.all.length, bytesIn(paste)));
  for (const place of placesOf(grams.all, key)) {
    const bit = place % (8 * filter.length);
    filter[bit >> 3] = (filter[bit >> 3] ?? 0) | (1 << (bit & 7));
  }
  return filter;
}

/** Places that are set in the filter of every paste that has all the terms. None for very short terms. */
export function probesOf(terms: string[], key: Uint8Array): number[] {
  const grams = new Grams();
  grams.read(terms.join("\n"));
  // From the end, which is where ids and names differ.
  const step = Math.ceil(grams.all.length / MOST_GRAMS_ASKED);
  return placesOf(
    grams.all.toReversed().filter((_, index) => index % step === 0),
    key,
  );
}
