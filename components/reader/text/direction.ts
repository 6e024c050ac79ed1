const RIGHT_TO_LEFT =
  /[\p{scx=Arabic}\p{scx=Hebrew}\p{scx=Syriac}\p{scx=Thaana}\p{scx=Nko}\p{scx=Adlam}]/u;
const TIMESTAMP_OR_COMMENT = /\d:\d\d:\d\d|\/[/*]/;

/**
 * The way a piece of prose runs, by its first letter. Unlike `dir="auto"`, this gives no say to
 * direction-changing characters, and leaves a quoted line of a log or of code as it is.
 */
export function directionOf(text: string): "ltr" | "rtl" | undefined {
  const letter = /\p{L}/u.exec(text);
  if (!letter) return undefined;
  const turns =
    RIGHT_TO_LEFT.test(letter[0]) && !TIMESTAMP_OR_COMMENT.test(text.slice(0, letter.index));
  return turns ? "rtl" : "ltr";
}

/** Most text has no such letter at all, which is far quicker to see. */
export const runsRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT.test(text) && directionOf(text) === "rtl";
