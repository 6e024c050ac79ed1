import { lastDrawing, withoutEscapes } from "@/lib/text/escapes";
import type { Passage } from "@/lib/text/failures/passage";
import { type Kind, kindOf } from "@/lib/text/failures/signs";
import { isLibraryFrame } from "./frames";
import { type Line, linesBetween } from "./lines";
import { recordOf } from "./record";

export type QuotedLine = { number: number; text: string };

const MOST_LINES = 4;
const LONGEST = /^([^]{300})[^]+/u;
const LONGEST_RECORD = 16 * 1024;

/** Around a heading, these would take rows of their own on a phone. */
const RULER = /(?<=^| )([_=*-])\1{4,}(?= |$)/g;

const ERROR_FIELD = /^(?:err|error|exception|exc_info|@x)(?:\.message)?$/i;

function recordsWords(raw: string): string | undefined {
  const record = raw.length <= LONGEST_RECORD ? recordOf(raw) : undefined;
  if (!record) return undefined;
  const error = record.fields.find(([name]) => ERROR_FIELD.test(name))?.[1] ?? "";
  const parts = [record.message, error].map((part) => part.trim().split("\n", 1)[0]);
  return [...new Set(parts)].filter(Boolean).join(": ").replace(LONGEST, "$1…");
}

function wordsOn({ raw, message, indent }: Line): string {
  const isCut = !lastDrawing(withoutEscapes(raw)).trimEnd().endsWith(message);
  return (
    " ".repeat(indent) +
    (recordsWords(raw) || `${message.replace(RULER, "$1$1$1")}${isCut ? "…" : ""}`)
  );
}

const BESIDE_THE_POINT = new Set<Kind | undefined>([
  "harmless",
  "passed",
  "passedTest",
  "step",
  "echo",
]);

/** Rulers, and the carets under a line of source, say nothing out of their place. */
const saysSomething = ({ message }: Line): boolean =>
  /[\p{L}\p{N}]/u.test(message) &&
  !isLibraryFrame(message) &&
  !BESIDE_THE_POINT.has(kindOf(message));

const lettersOf = (text: string): string => text.replace(/^E {3}|[^\p{L}\p{N}]/gu, "");

function isIn(summary: string, { message }: Line): boolean {
  const [said, letters] = [lettersOf(summary), lettersOf(message)];
  return said.startsWith(letters) || said.endsWith(letters);
}

/** The few lines of a passage that say most, without colours, prefixes or their common indent. */
export function quoteOf(
  text: string,
  { line, firstLine, lastLine, summary }: Passage,
): QuotedLine[] {
  const passage = linesBetween(text, firstLine, lastLine);
  const isNew = (each: Line): boolean =>
    passage.every(
      ({ number, message }) =>
        message !== each.message || (number >= each.number && number !== line),
    );
  const others = passage.filter((each) => isNew(each) && saysSomething(each));
  const below = others.filter(({ number }) => number > line);
  const above = others.filter(({ number }) => number < line).toReversed();
  const ranked = new Set([
    ...passage.filter(({ number }) => number === line),
    // A failed test's summary has its title and its assertion, which may be far apart.
    ...others.filter((each) => isIn(summary, each)).slice(0, 1),
    ...above.slice(0, 2),
    ...below,
    ...above,
  ]);
  const lines = [...ranked].slice(0, MOST_LINES).toSorted((a, b) => a.number - b.number);
  const indent = Math.min(...lines.map((each) => each.indent));
  return lines.map((each) => ({
    number: each.number,
    text: wordsOn(each).slice(indent).toWellFormed(),
  }));
}
