// oxlint-disable no-control-regex
import { lastAtMost } from "@/lib/text/binary-search";
import { ESCAPE } from "@/lib/text/escapes";
import { withStraysAsLetters } from "./exact-text";

/** A way to read a text. `inSource` gives the offset there of the character at an offset here. */
export type View = { text: string; inSource: (offset: number) => number };

/** Colour codes, and the zeros of UTF-16. A terminal's titles and links stay, since they hold text. */
const UNSEEN = new RegExp(
  String.raw`(?!\x1b\])${ESCAPE.source}|\0(?:(?<=\0[^\0]\0)|(?=[^\0]\0))`,
  "g",
);

function asSeen(source: string): View {
  const [places, shifts]: [number[], number[]] = [[0], [0]];
  let [text, from] = ["", 0];
  for (const { index, 0: unseen } of source.matchAll(UNSEEN)) {
    text += source.slice(from, index);
    from = index + unseen.length;
    places.push(text.length);
    shifts.push(from - text.length);
  }
  const inSource = (offset: number): number => offset + (shifts[lastAtMost(places, offset)] ?? 0);
  return { text: text + source.slice(from), inSource };
}

/** The text as it is written, and as it is seen: a colour code may split a secret, or be all that ends one. */
export function viewsOf(source: string): View[] {
  const written: View = { text: withStraysAsLetters(source), inSource: (offset) => offset };
  return /[\x1b\0]/.test(source) ? [asSeen(written.text), written] : [written];
}

export const seenText = (source: string): string => withStraysAsLetters(source).replace(UNSEEN, "");
