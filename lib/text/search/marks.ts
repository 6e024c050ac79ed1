import { fold, piecesOf } from "./fold";
import { patternOf, termsOf } from "./terms";

export type Part = { text: string; marked: boolean };

/** A short text, such as an excerpt or a title, cut where the query's terms begin and end. */
export function markedParts(text: string, query: string): Part[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [{ text, marked: false }];

  const characters = Array.from(piecesOf(text, 1), ([shown]) => ({ shown, folded: fold(shown) }));
  const whole = characters.map(({ folded }) => folded).join("");
  const inTerm = new Uint8Array(whole.length);
  for (const term of terms) {
    for (const { 0: found, index } of whole.matchAll(patternOf(term, "g")))
      inTerm.fill(1, index, index + found.length);
  }

  const parts: Part[] = [];
  let at = 0;
  for (const { shown, folded } of characters) {
    const marked = inTerm.subarray(at, (at += folded.length)).includes(1);
    const last = parts.at(-1);
    if (last?.marked === marked) last.text += shown;
    else parts.push({ text: shown, marked });
  }
  return parts;
}
