import type { Query } from "./query";

/** Makes `err|error` try its second half, where the first is only part of a word. */
const NOT_INSIDE_WORD = String.raw`(?!(?<=\w)-?\w)`;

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
  return wholeWord ? new RegExp(`(?:${text})${NOT_INSIDE_WORD}`, pattern.flags) : pattern;
}
