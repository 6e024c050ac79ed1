import { diffArrays } from "diff";
import type { Stretch } from "@/components/reader/text/invisible";

/** Scripts without spaces are compared a character at a time. */
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{M}\p{N}_]+|[ \t]+|[^]/gu;
const LONGEST_LINE = 20_000;
const MOST_EDITS = 40;
/** In lines that are less alike, marks would only be noise. */
const LEAST_SHARED = 0.35;

/** What differs between a removed line and the added one that took its place, in each of them. */
export function changedWords(before: string, after: string): [Stretch[], Stretch[]] {
  if (Math.max(before.length, after.length) > LONGEST_LINE) return [[], []];
  const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS }) ?? [];
  const shared = changes.flatMap(({ added, removed, value }) => (added || removed ? [] : value));
  const shorter = Math.min(before.trim().length, after.trim().length);
  if (shared.join("").trim().length < shorter * LEAST_SHARED) return [[], []];

  function stretchesIn(text: string, own: "added" | "removed"): Stretch[] {
    const stretches: Stretch[] = [];
    let start = 0;
    for (const change of changes) {
      if ((change.added || change.removed) && !change[own]) continue;
      const end = start + change.value.join("").length;
      const last = stretches.at(-1);
      if (change[own] && last && text.slice(last.end, start) === " ") last.end = end;
      else if (change[own]) stretches.push({ start, end });
      start = end;
    }
    return stretches;
  }
  return [stretchesIn(before, "removed"), stretchesIn(after, "added")];
}
