// What a tag is, and when two are the same. The browser and the client load this too.
import { withoutEscapes } from "@/lib/text/escapes";

export const MOST_TAGS = 20;
const LONGEST_TAG = 50;

const COMMAS = ",;、،؛";
const BETWEEN_TAGS = new RegExp(`[\\s\\p{Cc}${COMMAS}]+`, "u");
const COMMA = new RegExp(`[${COMMAS}]`);
// The two joiners stay inside a tag, where Persian and emoji need them.
const INVISIBLE = /[\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const AROUND_TAG = /^[#\s\p{Cc}\p{DI}]+|(?<![\s\p{Cc}])[\s\p{Cc}]+$/gu;

/** Lower case gives the Turkish İ a second dot. */
const folded = (text: string): string =>
  withoutEscapes(text)
    .toWellFormed()
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/i\u0307+/g, "i")
    .normalize("NFKC");

/** The one spelling under which a tag is stored and found: a word in lower case. Empty if it is none. */
export const cleanTag = (typed: string): string =>
  folded(typed)
    .replace(AROUND_TAG, "")
    .replace(/[\s\p{Cc}]+/gu, "-");

/** Each tag once, in the order given. */
export const cleanTags = (typed: string[]): string[] => [
  ...new Set(typed.map(cleanTag).filter(Boolean)),
];

/** The tags in a line that someone typed, with commas or spaces between them. */
export const tagsIn = (line: string): string[] => cleanTags(folded(line).split(BETWEEN_TAGS));

/** Why one paste cannot have these clean tags, as a sentence without its full stop. */
export function objectionTo(tags: string[]): string | undefined {
  if (tags.length > MOST_TAGS)
    return `A paste can have up to ${MOST_TAGS} tags, and this would give it ${tags.length}`;
  const long = tags.map((tag) => Array.from(tag)).find(({ length }) => length > LONGEST_TAG);
  if (long)
    return `The tag “${long.slice(0, 20).join("")}…” is longer than ${LONGEST_TAG} characters`;
  const joined = tags.find((tag) => COMMA.test(tag));
  return joined && `The tag “${joined}” holds a comma or a semicolon. Give each tag by itself`;
}

export type TagChange = { add?: string[]; remove?: string[] };

/** Making the same change again changes nothing. */
export const tagsAfter = (tags: string[], { add = [], remove = [] }: TagChange): string[] => [
  ...new Set([...tags.filter((tag) => !remove.includes(tag)), ...add]),
];

/** Carries what one side added and removed over to the other's tags. Two such changes cannot clash. */
export function mergeTags(base: string[], mine: string[], theirs: string[]): string[] {
  if (theirs.join() === base.join()) return mine;
  return tagsAfter(theirs, {
    add: mine.filter((tag) => !base.includes(tag)),
    remove: base.filter((tag) => !mine.includes(tag)),
  });
}
