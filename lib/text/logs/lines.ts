import type { Log } from "@/lib/text/failures/log";

/** A line as it was written, and what the program printed on it, without its indent. */
export type Line = { number: number; raw: string; message: string; indent: number };

/** Of a log with more lines, those in the middle are passed over. */
const MOST_LINES = { atStart: 50_000, atEnd: 200_000 };

function lineOf(log: Log, number: number): Line {
  const raw = log.rawAt(number).trimEnd();
  const indented = raw && log.messageAt(number);
  const message = indented.trimStart();
  return { number, raw, message, indent: indented.length - message.length };
}

export const linesBetween = (log: Log, first: number, last: number): Line[] =>
  Array.from({ length: last - first + 1 }, (_, index) => lineOf(log, first + index));

export function linesOf(log: Log): Line[] {
  const start = linesBetween(log, 1, Math.min(MOST_LINES.atStart, log.lastLine));
  const resumed = Math.max(start.length, log.lastLine - MOST_LINES.atEnd) + 1;
  return start.concat(linesBetween(log, resumed, log.lastLine));
}
