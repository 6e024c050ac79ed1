import type { Line } from "./lines";
import type { Span } from "./outline";
import { TIME_FIELD } from "./record";

const FEWEST_LINES = 5;

const CLOCK = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;

/** When the line was written. A time further on is part of what it says. */
const STAMP = new RegExp(
  String.raw`^([^a-z]{0,40}?|.{0,40}?(?:[A-Z][a-z]{2} +\d+ |\[|\| |time="?))${CLOCK}(?:Z?\]? \[?${CLOCK})?`,
);

const timeless = ({ raw }: Line): string => raw.replace(TIME_FIELD, "").replace(STAMP, "$1");

/** Two times differ in length only by their decimals. */
const MOST_DECIMALS = 10;

function repeats(line: Line, before: Line): boolean {
  if (line.number !== before.number + 1 || line.message === "") return false;
  if (line.raw === before.raw) return true;
  const isClose = Math.abs(line.raw.length - before.raw.length) <= MOST_DECIMALS;
  return (
    isClose && line.message.at(-1) === before.message.at(-1) && timeless(line) === timeless(before)
  );
}

/** Long runs of lines that are the same but for when they were written. */
export function repeatedLines(lines: Line[]): Span[] {
  const runs: Span[] = [];
  let run = { from: 0, to: 0 };
  let before: Line | undefined;
  for (const line of lines) {
    if (before && repeats(line, before)) run.to = line.number;
    else run = { from: line.number, to: line.number };
    if (run.to - run.from + 1 === FEWEST_LINES) runs.push(run);
    before = line;
  }
  return runs;
}
