import type { Kind } from "@/lib/text/failures/signs";
import { isFrame } from "./frames";
import type { Level } from "./level-names";
import type { Line } from "./lines";
import { recordLevel, statedLevel } from "./stated-level";

/** What the finder knows, by line. */
export type Findings = { kinds: Map<number, Kind>; failures: Set<number> };

const ERROR_KINDS = new Set<Kind | undefined>([
  "exit",
  "cause",
  "failedTest",
  "listedFailure",
  "error",
  "echo",
]);

/** Those of compilers, linters and runtimes, which name a place or a class first. */
const WARNING =
  /^\S+(?: \S*)?: (?:[Ww]arning|WARNING)\b|^(?:\S+ ){0,2}\w*Warning: |^\d+:\d+ +(?:warning|⚠) |^(?:CMake Warning|PHP (?:Warning|Deprecated|Notice)|DEPRECATION\b|Warning messages?:|W: |⚠)/;

const TRACEBACK = /^Traceback \(most recent call last\)/;
const EXCEPTION = /^[\w$.]*(?:Error|Exception)\b/;
const CAUSED_BY = /^(?:Caused by|Suppressed|\[cause\]):/;
/** The source that a compiler quotes. */
const QUOTED = /^(?:>? ?\d* *\||--> |= (?:note|help))/;

const LONGEST_INDENTED = 40;

/** A line with a level, which those below it may go on with. */
type Entry = { level: Level; head: Line; isStated: boolean; traceback?: Line };

function goesOn(entry: Entry, line: Line, kind: Kind | undefined): boolean {
  const { head, traceback } = entry;
  const { message, indent, number } = line;
  if (message === "") return false;
  if (traceback || isFrame(message) || CAUSED_BY.test(message) || QUOTED.test(message)) return true;
  const isNext = number === head.number + 1;
  if (isNext && entry.isStated && (TRACEBACK.test(message) || EXCEPTION.test(message))) return true;
  if (ERROR_KINDS.has(kind) || WARNING.test(message)) return false;
  return indent > head.indent && number - head.number <= LONGEST_INDENTED;
}

const statedOn = ({ raw, message }: Line): Level | undefined =>
  message.startsWith('{"') ? recordLevel(raw) : statedLevel(message);

function levelByWords({ message }: Line, kind: Kind | undefined): Level | undefined {
  if (ERROR_KINDS.has(kind)) return "E";
  return WARNING.test(message) ? "W" : undefined;
}

/** One character for each of `count` lines. */
export function levelsOf(lines: Line[], count: number, { kinds, failures }: Findings): string {
  const marks = new Uint8Array(count).fill(".".charCodeAt(0));
  let entry: Entry | undefined;
  for (const line of lines) {
    const { number, message } = line;
    const kind = kinds.get(number);
    const stated = statedOn(line);
    const isEcho = kind === "echo" && entry?.level === "E" && (stated ?? "E") === "E";
    const mayGoOn = entry?.level === "E" || !failures.has(number);
    let mark: string;
    if (entry && mayGoOn && (isEcho || (!stated && goesOn(entry, line, kind)))) {
      mark = entry.level.toLowerCase();
    } else {
      const level = failures.has(number) ? "E" : (stated ?? levelByWords(line, kind) ?? ".");
      entry = level === "." ? undefined : { level, head: line, isStated: stated !== undefined };
      mark = level;
    }
    marks[number - 1] = mark.charCodeAt(0);
    // Python's trace ends with the first line that is not indented.
    if (entry?.traceback && line.indent <= entry.traceback.indent) entry.traceback = undefined;
    if (entry && TRACEBACK.test(message)) entry.traceback = line;
  }
  for (const line of failures)
    if (marks[line - 1] === ".".charCodeAt(0)) marks[line - 1] = "E".charCodeAt(0);
  return new TextDecoder().decode(marks);
}
