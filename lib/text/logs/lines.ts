import { messageOf } from "@/lib/text/failures/message";

/** A line as it was written, and what the program printed on it, without its indent. */
export type Line = { number: number; raw: string; message: string; indent: number };

/** Of a log with more lines, those in the middle are passed over. */
const MOST_LINES = { atStart: 50_000, atEnd: 200_000 };

function lineOf(number: number, raw: string): Line {
  const indented = raw && messageOf(raw);
  const message = indented.trimStart();
  return { number, raw, message, indent: indented.length - message.length };
}

function linesWhere(text: string, last: number, isWanted: (number: number) => boolean): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (let number = 1; number <= last; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (isWanted(number)) lines.push(lineOf(number, text.slice(start, end)));
    start = end + 1;
  }
  return lines;
}

export const linesBetween = (text: string, first: number, last: number): Line[] =>
  linesWhere(text, last, (number) => number >= first);

export const linesOf = (text: string, count: number): Line[] =>
  linesWhere(
    text,
    count,
    (number) => number <= MOST_LINES.atStart || number > count - MOST_LINES.atEnd,
  );
