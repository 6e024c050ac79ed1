import { hash } from "node:crypto";
import { platform } from "@/lib/platform/platform";
import { textOf } from "@/lib/text/decode";

/** Distinct words kept of a paste's text, and as many again of its title and file names. */
const MOST_WORDS = 1000;
/** Repetitive logs may never reach that many, so only this much is read. */
const READ_BYTES = 256 * 1024;
const LONGEST_WORD = 40;

/** Scripts that put no spaces between words are indexed a character at a time. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}])+/gu;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODES_AND_ACCENTS = /\x1b\[[\d;]*m|\p{M}/gu;
const PIECE = /.{1,64}/gsu;

type IndexedFile = { name: string | null; bytes: Uint8Array; charset: string };

/**
 * `normalize` sorts each run of accents in quadratic time, so it gets a piece at a time. The accents
 * are then dropped, so their order changes no word. It stops at `longest`, since one ligature can
 * become 18 letters.
 */
function decomposed(text: string, longest: number): string {
  let result = "";
  for (const [piece] of text.matchAll(PIECE)) {
    if (result.length >= longest) break;
    result += piece.normalize("NFKD");
  }
  return result;
}

function wordsIn(text: string, most: number, longest = READ_BYTES): string[] {
  const words = new Set<string>();
  const plain = decomposed(text, longest).replace(COLOUR_CODES_AND_ACCENTS, "").toLowerCase();
  for (const [word] of plain.matchAll(WORD)) {
    if (words.size >= most) break;
    words.add(word.slice(0, LONGEST_WORD));
  }
  return [...words];
}

/** 48 bits under the owner's own key: the index holds no text, and two owners share no entry. */
function hashed(ownerId: string, words: string[]): number[] {
  const key = platform().keyring.pseudonym("search", ownerId);
  return words.map((word) => parseInt(hash("sha256", key + word).slice(0, 12), 16));
}

export const queryWords = (ownerId: string, query: string): number[] =>
  hashed(ownerId, wordsIn(query, 20));

/** Titles and file names are also found by the start of a word. */
function labelWords(labels: (string | null)[]): string[] {
  const words = wordsIn(labels.join(" "), MOST_WORDS);
  const starts = words.flatMap((word) => Array.from(word, (_, end) => word.slice(0, end + 1)));
  return [...new Set([...words, ...starts])].slice(0, MOST_WORDS);
}

function textWords(files: IndexedFile[]): string[] {
  // Smallest first, so that what a short file leaves of its share goes to the longer ones.
  const words: string[] = [];
  const readBytes = READ_BYTES / files.length;
  for (const [index, { bytes, charset }] of files
    .toSorted((a, b) => a.bytes.length - b.bytes.length)
    .entries()) {
    const start = bytes.subarray(0, readBytes);
    const share = (MOST_WORDS - words.length) / (files.length - index);
    words.push(...wordsIn(textOf({ bytes: start, charset }), Math.floor(share), readBytes));
  }
  return words;
}

/** What a paste is found by. */
export function wordsOf(title: string | null, files: IndexedFile[]): string[] {
  const labels = labelWords([title, ...files.map(({ name }) => name)]);
  return [...new Set([...labels, ...textWords(files)])];
}

export const indexWords = (ownerId: string, title: string | null, files: IndexedFile[]): number[] =>
  hashed(ownerId, wordsOf(title, files));
