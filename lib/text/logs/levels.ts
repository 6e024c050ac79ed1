import { TRACEBACK } from "@/lib/text/failures/forms/errors";
import type { Kind } from "@/lib/text/failures/signs";
import { isFrame } from "./frames";
import type { Level } from "./level-names";
import type { Line } from "./lines";
import { recordLevel, statedLevel } from "./stated-level";

/** What the finder knows, by line. */
export type Findings = { kinds: Map<number, Kind>; failures: Set<number> };

export const ERROR_KINDS = new Set<Kind | undefined>([
  "exit",
  "jobFailed",
  "cause",
  "failedTest",
  "listedFailure",
  "error",
  "echo",
]);

/** A shell shows a command before it runs it. */
const COMMAND = /^(?:\++|\$|echo) /;

/** Those of compilers, linters and runtimes, which name a place or a class first. */
const WARNINGS = [
  /^(?:\S+ ){0,4}(?:\w*Warning|warning|WARNING)(?: [A-Z]+\d+)?: /,
  /^\d+:\d+ +(?:warning|⚠) /,
  /^(?:CMake Warning|PHP (?:Deprecated|Notice)|DEPRECATION\b|Warning messages?:|W: |⚠)/,
];

const EXCEPTION = /^[\w$.]*(?:Error|Exception)\b/;
const CAUSED_BY = /^(?:Caused by|Suppressed|\[cause\]):/;
/** The source that a compiler quotes. */
const QUOTED = /^(?:>? ?\d* *\||--> |= (?:note|help))/;
/** Maven and sbt repeat the level on every line of a message. */
const LABELLED_REST = /^\[[a-zA-Z]+\](?: {2}|\t|$)/;

const LONGEST_INDENTED = 40;

/** A line with a level, which those below it may go on with. */
type Entry = { level: Level; head: Line; isStated: boolean; traceback?: Line };

/** What a line says of itself. */
type Reading = { line: Line; kind?: Kind; stated?: Level; level: Level };

function readingOf(line: Line, kind: Kind | undefined): Reading {
  const { raw, message } = line;
  if (message === "" || kind === "passedTest") return { line, stated: ".", level: "." };
  const stated = /^\{ ?"/.test(message) ? recordLevel(raw) : statedLevel(message);
  if (stated) return { line, kind, stated, level: stated };
  if (COMMAND.test(message)) return { line, level: "." };
  if (ERROR_KINDS.has(kind)) return { line, kind, level: "E" };
  return { line, kind, level: WARNINGS.some((form) => form.test(message)) ? "W" : "." };
}

function goesOn(entry: Entry, { line, kind, stated, level }: Reading): boolean {
  const { message, indent, number } = line;
  if (
    level === entry.level &&
    (kind === "echo" || kind === "jobFailed" || LABELLED_REST.test(message))
  )
    return true;
  if (stated) return false;
  if (entry.traceback || isFrame(message) || CAUSED_BY.test(message) || QUOTED.test(message))
    return true;
  const below = number - entry.head.number;
  if (below === 1 && entry.isStated && (TRACEBACK.test(message) || EXCEPTION.test(message)))
    return true;
  return level === "." && indent > entry.head.indent && below <= LONGEST_INDENTED;
}

/** One character for each of `count` lines. */
export function levelsOf(lines: Line[], count: number, { kinds, failures }: Findings): string {
  const marks = new Uint8Array(count).fill(".".charCodeAt(0));
  // Some may be among the lines that were passed over.
  for (const number of failures) marks[number - 1] = "E".charCodeAt(0);

  let entry: Entry | undefined;
  for (const line of lines) {
    const reading = readingOf(line, kinds.get(line.number));
    const isFailure = failures.has(line.number);
    let mark: string;
    if (entry && (entry.level === "E" || !isFailure) && goesOn(entry, reading)) {
      mark = entry.level.toLowerCase();
    } else {
      const level = isFailure ? "E" : reading.level;
      entry = level === "." ? undefined : { level, head: line, isStated: Boolean(reading.stated) };
      mark = level;
    }
    marks[line.number - 1] = mark.charCodeAt(0);
    // Python's trace ends with the first line that is not indented.
    if (entry?.traceback && line.indent <= entry.traceback.indent) entry.traceback = undefined;
    if (entry && TRACEBACK.test(line.message)) entry.traceback = line;
  }
  return new TextDecoder().decode(marks);
}
