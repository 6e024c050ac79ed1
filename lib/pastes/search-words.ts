import { hash } from "node:crypto";
import { platform } from "@/lib/platform/platform";
import { textOf } from "./decode";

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

type IndexedFile = { name: string | null; bytes: Uint8Array; charset: string };

function wordsIn(text: string, most: number): string[] {
  const words = new Set<string>();
  const plain = text.normalize("NFKD").replace(COLOUR_CODES_AND_ACCENTS, "").toLowerCase();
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
function labelWords(ownerId: string, labels: (string | null)[]): number[] {
  const words = wordsIn(labels.join(" "), MOST_WORDS);
  const starts = words.flatMap((word) => Array.from(word, (_, end) => word.slice(0, end + 1)));
  return hashed(ownerId, [...new Set([...words, ...starts])].slice(0, MOST_WORDS));
}

function textWords(ownerId: string, files: IndexedFile[]): number[] {
  // Smallest first, so that what a short file leaves of its share goes to the longer ones.
  const words: string[] = [];
  for (const [index, { bytes, charset }] of files
    .toSorted((a, b) => a.bytes.length - b.bytes.length)
    .entries()) {
    const start = bytes.subarray(0, READ_BYTES / files.length);
    const share = (MOST_WORDS - words.length) / (files.length - index);
    words.push(...wordsIn(textOf({ bytes: start, charset }), Math.floor(share)));
  }
  return hashed(ownerId, [...new Set(words)]);
}

/** What a paste is found by. */
export function indexWords(ownerId: string, title: string | null, files: IndexedFile[]): number[] {
  const labels = labelWords(ownerId, [title, ...files.map(({ name }) => name)]);
  return [...new Set([...labels, ...textWords(ownerId, files)])];
}
