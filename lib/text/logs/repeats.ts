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

/** Long runs of lines that are the same but for when they were written. */
export function repeatedLines(lines: Line[]): Span[] {
  const runs: Span[] = [];
  let run = { from: 0, to: -1, said: "" };
  for (const line of lines) {
    const { number, message } = line;
    const said = message && timeless(line);
    if (said && said === run.said && number === run.to + 1) run.to = number;
    else run = { from: number, to: number, said };
    if (run.to - run.from + 1 === FEWEST_LINES) runs.push(run);
  }
  return runs.map(({ from, to }) => ({ from, to }));
}
