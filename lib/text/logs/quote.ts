import { RUNNERS_MARK } from "@/lib/text/failures/forms/runners";
import type { Log } from "@/lib/text/failures/log";
import { speakerOf, wholeMessageOf } from "@/lib/text/failures/message";
import type { Passage } from "@/lib/text/failures/passage";
import { type Kind, kindOf } from "@/lib/text/failures/signs";
import { isLibraryFrame } from "./frames";
import { type Line, linesBetween } from "./lines";
import { recordOf } from "./record";
import { statedLevel } from "./stated-level";

export type QuotedLine = { number: number; text: string };

const MOST_LINES = 5;
const LONGEST = 240;
const LONGEST_READ = 16 * 1024;

/** Around a heading, these would take rows of their own on a phone. */
const RULER = /(?<=^| )([_=*-])\1{4,}(?= |$)/g;

const ERROR_FIELD = /^(?:err|error|exception|exc_info|@x)(?:\.message)?$/i;

const FOLDERS = /(?<![\w:/])(?:\/[\w.@+-]+){3,}(?=\/\w)/g;

/** Folders go first, and then the middle, since a chain of reasons ends with the root. */
function shortened(whole: string): string {
  const words = whole.length > LONGEST ? whole.replace(FOLDERS, "…") : whole;
  if (words.length <= LONGEST) return words;
  const start = words.slice(0, LONGEST / 2).replace(/ \S{0,20}$|[\uD800-\uDBFF]$/, "");
  const end = words.slice(-LONGEST / 2).replace(/^\S{0,20} |^[\uDC00-\uDFFF]/, "");
  return `${start} … ${end}`;
}

function recordsWords(raw: string): string | undefined {
  const record = recordOf(raw);
  if (!record) return undefined;
  const error = record.fields.find(([name]) => ERROR_FIELD.test(name))?.[1] ?? "";
  const parts = [record.message, error].map((part) => part.trim().split("\n", 1)[0]);
  return [...new Set(parts)].filter(Boolean).join(": ");
}

function wordsOn({ raw, message, indent }: Line): string {
  const words =
    raw.length > LONGEST_READ
      ? `${message} …`
      : recordsWords(raw) || wholeMessageOf(raw).trimStart();
  return " ".repeat(indent) + shortened(words.replace(RULER, "$1$1$1"));
}

const NEW_SUBJECTS = new Set<Kind | undefined>([
  "harmless",
  "passed",
  "passedTest",
  "step",
  "echo",
]);

const changesSubject = ({ message }: Line): boolean =>
  NEW_SUBJECTS.has(kindOf(message)) ||
  statedLevel(message) === "." ||
  (RUNNERS_MARK.test(message) && lettersOf(message) !== "");

const lettersOf = (text: string): string => text.replace(/^E {3}|[^\p{L}\p{N}]/gu, "");

/** Rulers, and the carets under a line of source, say nothing out of their place. */
const saysSomething = ({ message }: Line): boolean =>
  lettersOf(message) !== "" && !isLibraryFrame(message);

/** Of lines that lead away from the one that says most, those that still belong to it. */
function neighbours(lines: Line[]): Line[] {
  const end = lines.findIndex(changesSubject);
  return lines.slice(0, end < 0 ? undefined : end).filter(saysSomething);
}

/** The few lines of a passage that say most, without colours, prefixes or their common indent. */
export function quoteOf(log: Log, { line, firstLine, lastLine, summary }: Passage): QuotedLine[] {
  const speaker = speakerOf(log.rawAt(line));
  const ownBetween = (first: number, last: number): Line[] =>
    linesBetween(log, first, last).filter(({ raw }) => speakerOf(raw) === speaker);
  const earlier = ownBetween(firstLine, line - 1);
  const above = neighbours(earlier.toReversed());
  // A failed test's summary starts with its title, which may be far above.
  const title = earlier
    .filter(saysSomething)
    .find(({ message }) => lettersOf(summary).startsWith(lettersOf(message)));
  const ranked = [
    ...linesBetween(log, line, line),
    ...(title ? [title] : []),
    ...above.slice(0, 1),
    ...neighbours(ownBetween(line + 1, lastLine)),
    ...above,
  ];
  const lines = ranked
    .filter(({ message }, index) => ranked.findIndex((each) => each.message === message) === index)
    .slice(0, MOST_LINES)
    .toSorted((a, b) => a.number - b.number);
  const indent = Math.min(...lines.map((each) => each.indent));
  return lines.map((each) => ({
    number: each.number,
    text: wordsOn(each).slice(indent).toWellFormed(),
  }));
}
