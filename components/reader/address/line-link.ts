import { createContext } from "react";
import { lineId } from "@/lib/pastes/paths";

export type LineRange = { file: number; from: number; to: number };

/** Follows every anchor on the page of an encrypted paste, so that a copied link opens too. */
export const SecretMark = createContext("");

/** Follows a line's anchor: the `editMark` of the text on the page, and then the `SecretMark`. */
export const EditMark = createContext("");

export const fileAnchor = (index: number): string => `F${index + 1}`;

export const hashOf = ({ file, from, to }: LineRange): string =>
  `#${lineId(file, from)}${to > from ? `-L${to}` : ""}`;

/** Punctuation may follow, since links are copied out of sentences. */
export function parseHash(hash: string): LineRange | undefined {
  const [, file = "1", first, second = first] =
    /^#(?:F(\d+)-)?L(\d+)(?:-L?(\d+))?[.,;:!?)\]]*$/.exec(hash) ?? [];
  if (!first) return undefined;
  const ends = [Number(first), Number(second)];
  return { file: Number(file) - 1, from: Math.min(...ends), to: Math.max(...ends) };
}

/**
 * What a press on a line's number selects. A finger has no Shift key, so its second tap makes the
 * range and its third starts again. Pressing the only selected line clears it.
 */
export function afterPress(
  before: LineRange | undefined,
  { file, line, shift, touch }: { file: number; line: number; shift: boolean; touch: boolean },
): LineRange | undefined {
  const single = before?.file === file && before.from === before.to;
  if (single && before.from === line) return undefined;
  if (before?.file !== file || !(shift || (touch && single))) return { file, from: line, to: line };
  return { file, from: Math.min(before.from, line), to: line < before.from ? before.to : line };
}
