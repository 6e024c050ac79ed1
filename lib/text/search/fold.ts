// oxlint-disable no-control-regex

/** What belongs to the character before it: accents, the rest of a Korean syllable, the invisible. */
const JOINED = String.raw`[\p{M}\p{Grapheme_Extend}\p{Default_Ignorable_Code_Point}\u1160-\u11FF]{0,32}`;

/** `normalize` sorts a run of accents in time by its square, so it gets a short stretch at a time. */
const STRETCH = new RegExp(String.raw`[\0-\x7F]?[^\0-\x7F][^]{0,63}${JOINED}`, "gu");
const BEYOND_ASCII = /[^\0-\x7F]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Normalising would join these Korean letters into syllables, unless something stands between them. */
const LONE_LETTERS = /[\u3131-\u318E\uFFA1-\uFFDC]/g;
const BETWEEN = "\u200C";

/** It would become 18 letters, so a private character stands for it. */
const [LONGEST_LIGATURE, ITS_STAND_IN] = ["\uFDFA", "\uF8FA"];

/** Marks that writers leave out at will. Others make another letter: バ and パ, и and й. */
const ACCENTS =
  /([\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}]|е(?=\u0308)|[аеиоуыэюя](?=[\u0300\u0301]))\p{M}+/gu;

/** What Unicode does not take apart, and what keyboards and typesetters write in different ways. */
const WRITTEN_AS = {
  o: "ø",
  l: "ł",
  d: "đ",
  h: "ħ",
  t: "ŧ",
  ae: "æ",
  oe: "œ",
  σ: "ς",
  // Persian's yeh and kaf, and the stroke that only stretches an Arabic word.
  "\u064A": "\u06CC",
  "\u0643": "\u06A9",
  "": "\u0640",
  "'": "‘’‚ʼ",
  '"': "“”„«»「」",
  "-": "\u2010‒–−",
  // Phones make this of the two hyphens in `--force`.
  "--": "—",
};
const PLAIN = new Map(
  Object.entries(WRITTEN_AS).flatMap(([plain, ways]) => Array.from(ways, (way) => [way, plain])),
);
const HAS_PLAIN = new RegExp(`[${Object.values(WRITTEN_AS).join("")}]`, "g");

// By way of upper case, so that ß is ss and ı is i.
const foldStretch = (stretch: string): string =>
  stretch
    .replace(INVISIBLE, "")
    .replace(LONE_LETTERS, `${BETWEEN}$&`)
    .replaceAll(LONGEST_LIGATURE, ITS_STAND_IN)
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, "$1")
    .replace(HAS_PLAIN, (character) => PLAIN.get(character) ?? character)
    .normalize("NFC")
    .replaceAll(BETWEEN, "");

/** Text without the differences that a search ignores. It keeps its lines. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return BEYOND_ASCII.test(lower) ? lower.replace(STRETCH, foldStretch) : lower;
}

/** Cuts text into pieces of so many characters, which fold apart as they do together. */
export const piecesOf = (text: string, characters: number): Iterable<RegExpExecArray> =>
  text.matchAll(new RegExp(`[^]{1,${characters}}${JOINED}`, "gu"));
