import { withoutEscapes } from "@/lib/text/escapes";
import { fold } from "./fold";

/**
 * A phrase, a phrase that is still being typed, or a word. A phrase may quote something in turn.
 * Any other quote is only a character, so that a piece of JSON or code can be searched for as it stands.
 */
const TERM = /"((?:[^"]|(?<![\p{L}\p{N}])"[^"]*")*?)"(?= |$)|"([^"]*)$|\S+/gu;

/** The folded words and phrases of a query, which must all occur. */
export function termsOf(query: string): string[] {
  const found = fold(withoutEscapes(query))
    .replace(/[ \t\r\n]+/g, " ")
    .matchAll(TERM);
  const terms = Array.from(found, ([word, phrase, unclosed]) => phrase ?? unclosed ?? word);
  return [...new Set(terms)].filter((term) => term.trim());
}

/** Finds a term in folded text. A space stands for any run of blanks within a line. */
export function patternOf(term: string, flags?: string): RegExp {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // A run at the very start would be tried again from each of its blanks.
  return new RegExp(literal.replace(/^ /, "[\\t\\x20]").replaceAll(" ", "[\\t ]+"), flags);
}
