import type { Query } from "./query";
import { INSIDE_WORD } from "./scan";

/** Outside Unicode mode, a pattern can name no other letters. */
const INSIDE_ASCII_WORD = String.raw`(?<=\w)-?\w`;

/** Throws a `SyntaxError` for a bad pattern. */
export function regexOf({ text, matchCase, wholeWord }: Query): RegExp {
  const flags = matchCase ? "gs" : "gis";
  let pattern: RegExp;
  try {
    pattern = new RegExp(text, `${flags}u`);
  } catch {
    // Unicode mode refuses much that people write, such as `\-` and `{"level"`.
    pattern = new RegExp(text, flags);
  }
  if (!wholeWord) return pattern;
  // Makes `err|error` try its second half, where the first is only part of a word.
  const insideWord = pattern.unicode ? INSIDE_WORD : INSIDE_ASCII_WORD;
  return new RegExp(`(?:${text})(?!${insideWord})`, pattern.flags);
}
