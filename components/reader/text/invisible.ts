// Joiners and selectors belong inside emoji and inside Arabic or Indic words, and are left alone there.
const JOINS = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F\p{Script=Arabic}\p{M}]`;
const INNOCENT = String.raw`(?<=${JOINS})[\u200C\u200D]|(?<=\p{Emoji})[\uFE0E\uFE0F]|[\t\n]`;
const UNSEEN = String.raw`[\p{Cc}\p{Default_Ignorable_Code_Point}\u2028\u2029]`;
export const INVISIBLE_CHARACTER = `(?!${INNOCENT})${UNSEEN}`;
const INVISIBLE = new RegExp(`(?:${INVISIBLE_CHARACTER})+`, "gu");
const UNSEEN_IN_LINE = new RegExp(String.raw`(?![\t\n]|\r\n)${UNSEEN}`, "gu");

/** Far quicker to rule out than the patterns above. */
const UNUSUAL = /[^\t\n -~]/;

export type Stretch = { start: number; end: number };

/** Runs of characters that show nothing, or that change the direction of their neighbours. */
export function invisibleStretches(text: string): Stretch[] {
  if (!UNUSUAL.test(text)) return [];
  return Array.from(text.matchAll(INVISIBLE), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }));
}

/** Where the next control or invisible character stands, after `count` of them. */
export function unseenAfter(text: string, count: number): number | undefined {
  if (!UNUSUAL.test(text)) return undefined;
  let passed = 0;
  for (const { index } of text.matchAll(UNSEEN_IN_LINE)) if (++passed > count) return index;
  return undefined;
}

/** As in "U+202E", or "U+200B +2" for a run of three. */
export function invisibleLabel(run: string): string {
  const code = (run.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const more = Array.from(run).length - 1;
  return more > 0 ? `U+${code} +${more}` : `U+${code}`;
}
