import type { Log, Sign } from "./log";
import { kindOf } from "./signs";

/** Lines count from 1. `line` is the one that says most. */
export type Passage = { line: number; firstLine: number; lastLine: number; summary: string };

const LONGEST_SUMMARY = /^[^]{0,200}/u;
const MOST_LINES = 30;
const LONGEST_TRACE = 400;

const TRACEBACK = /^Traceback \(most recent call last\)/;
const FRAME = /^\s*(at |\.\.\. \d+ (more|common)|Suppressed: )/;
/** It goes on in the lines below it. */
const RUNS_ON = /(:|\berror)$/i;
const ASSERTION = /^(?:E {3,}(.+)|[\w.]*Assertion\w*Error\b|Failed asserting|assertion .*failed)/;
const DECORATION = /^(##\[error\]|_{3,} |---- )|( _{3,}| stdout ----)$/g;
const RUNNERS_MARK =
  /^([-=]+$|Cleaning up project |g?make\S*: Leaving |travis_(time|fold):|section_(start|end):|##\[(end)?group\])/;

const indentOf = (message: string): number => message.length - message.trimStart().length;

/** Python names the exception below its trace, and Java the root cause below its own. */
function rootOf(log: Log, { line, message }: Sign): number {
  const last = Math.min(line + LONGEST_TRACE, log.lastLine);
  if (TRACEBACK.test(message)) {
    const indent = indentOf(log.messageAt(line));
    let below = line + 1;
    while (below <= last && indentOf(log.messageAt(below)) > indent) below++;
    return below <= last && log.messageAt(below) ? below : line;
  }
  let root = line;
  for (let below = line + 1; below <= last; below++) {
    const next = log.messageAt(below);
    if (next.trimStart().startsWith("Caused by: ")) root = below;
    else if (!FRAME.test(next)) break;
  }
  return root;
}

/** A failed test's heading says which, and its assertion says how. */
function assertionBelow(log: Log, line: number, end: number): string | undefined {
  for (let below = line + 1; below < Math.min(line + MOST_LINES, end); below++) {
    const found = ASSERTION.exec(log.messageAt(below).trim());
    if (found) return found[1] ?? found.input;
  }
  return undefined;
}

function summaryAt(log: Log, line: number, assertion?: string): string {
  const message = log.messageAt(line).trim().replace(DECORATION, "");
  const more = RUNS_ON.test(message) ? ` ${log.messageAt(line + 1)}` : "";
  const plain = `${message}${assertion ? ` — ${assertion}` : more}`.replace(
    /[\s\p{Cc}\p{Bidi_Control}\p{Surrogate}]+/gu,
    " ",
  );
  return LONGEST_SUMMARY.exec(plain.trim())?.[0] ?? "";
}

const isOutput = (message: string): boolean => message !== "" && !RUNNERS_MARK.test(message);

/** From a sign to the end of the paragraph that holds line `until`, which comes before line `end`. */
export function passageOf(log: Log, sign: Sign, until: number, end: number): Passage {
  const line = rootOf(log, sign);
  const isCauseBelow = line > sign.line && !TRACEBACK.test(sign.message);
  const firstLine = isCauseBelow ? line : Math.max(sign.line, line - MOST_LINES + 1);
  const limit = Math.max(line, Math.min(firstLine + MOST_LINES - 1, end - 1, log.lastLine));
  let lastLine = Math.min(Math.max(line, until), limit);
  while (lastLine < limit && isOutput(log.messageAt(lastLine + 1))) lastLine++;
  const isHeading = sign.kind === "failedTest" && !ASSERTION.test(sign.message);
  const assertion = isHeading ? assertionBelow(log, line, end) : undefined;
  return { line, firstLine, lastLine, summary: summaryAt(log, line, assertion) };
}

/** For a command that gave no sign: the last thing that it printed, or else the runner's word. */
export function lastWordsOf(log: Log, start: number, end: number): Passage {
  const from = Math.max(start + 1, end - 2 * MOST_LINES);
  const lines = Array.from({ length: end - from + 1 }, (_, n) => log.messageAt(from + n));
  // Travis quotes the command, which may have many lines.
  const quoted = lines.findLastIndex((message) => message.startsWith('The command "'));
  const last = lines
    .slice(0, quoted)
    .findLastIndex((message) => isOutput(message) && kindOf(message.trim()) !== "echo");
  const line = last < 0 ? end : from + last;
  const firstLine = Math.max(1, start, line - 5);
  return { line, firstLine, lastLine: end, summary: summaryAt(log, line) };
}
