import type { Query } from "@/components/reader/find/query";
import { regexOf } from "@/components/reader/find/regex";
import { INSIDE_WORD, literally } from "@/components/reader/find/scan";

/** Where each match starts and ends, in order. */
export type Matches = { starts: Uint32Array; ends: Uint32Array };

/** One change that covers every match replaced. */
export type Replaced = { from: number; to: number; insert: string; count: number };

export type Job = {
  text: string;
  query: Query;
  /** `at` is the start of the one match to replace. Without it, all are. */
  replace?: { by: string; at?: number };
};

export type Outcome = Matches | Replaced | { problem: string };

/** As in the reader's Find, but over the whole text, so that a pattern can span lines. */
function patternOf(query: Query): RegExp {
  const { source, flags, unicode } = regexOf({
    ...query,
    text: query.regex ? query.text : literally(query.text),
  });
  const wordStart = unicode ? `(?!${INSIDE_WORD})` : String.raw`(?!(?<=\w)\w)`;
  return new RegExp(query.wholeWord ? wordStart + source : source, flags.replace("s", "m"));
}

function find(text: string, pattern: RegExp): Matches {
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: match, index } of text.matchAll(pattern)) {
    starts.push(index);
    ends.push(index + match.length);
  }
  return { starts: Uint32Array.from(starts), ends: Uint32Array.from(ends) };
}

const ESCAPES: Record<string, string> = { "\\n": "\n", "\\t": "\t", "\\\\": "\\" };

const templateOf = (by: string, { regex }: Query): string =>
  regex ? by.replace(/\\./g, (escape) => ESCAPES[escape] ?? escape) : by.replaceAll("$", "$$$$");

function replaceIn(text: string, pattern: RegExp, template: string, at?: number): Replaced {
  let { starts, ends } = find(text, pattern);
  if (at !== undefined) {
    const index = starts.indexOf(at);
    [starts, ends] = [starts.subarray(index, index + 1), ends.subarray(index, index + 1)];
    pattern = Object.assign(new RegExp(pattern, pattern.flags.replace("g", "y")), {
      lastIndex: at,
    });
  }
  const [from, to] = [starts[0], ends.at(-1)];
  if (from === undefined || to === undefined) return { from: 0, to: 0, insert: "", count: 0 };
  const result = text.replace(pattern, template);
  const insert = result.slice(from, result.length - (text.length - to));
  return { from, to, insert, count: starts.length };
}

export function outcomeOf({ text, query, replace }: Job): Outcome {
  try {
    const pattern = patternOf(query);
    if (!replace) return find(text, pattern);
    return replaceIn(text, pattern, templateOf(replace.by, query), replace.at);
  } catch (error) {
    // Chromium repeats the pattern before the reason.
    return { problem: String(error).split(": ").at(-1) ?? "" };
  }
}
