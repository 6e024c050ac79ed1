import { type EncodedText, textOf } from "@/lib/text/decode";
import { type Failure, findFailures, MOST_FAILURES } from "@/lib/text/failures/find-failures";
import { Log } from "@/lib/text/failures/log";
import { type Outline, outlineOf, withReadersLines } from "./outline";

/** Files count from 0, and lines from 1. */
export type Candidate = { file: number; line: number; summary: string };

/** The likeliest failure with a few of its lines, and the other candidates. */
export type Cause = Candidate & {
  firstLine: number;
  lastLine: number;
  lines: { number: number; text: string }[];
  others: Candidate[];
};

/** What a page holds about a paste's logs. `logs` has a place for each file. */
export type Overview = { logs: (Outline | undefined)[]; cause?: Cause };

/** Enough for the first screens. */
const FIRST_LINES = 400;
const FIRST_FOLDS = 200;

const startOf = (outline: Outline): Outline => ({
  ...outline,
  levels: outline.levels.slice(0, FIRST_LINES),
  folds: outline.folds.slice(0, FIRST_FOLDS),
});

function quoted(text: string, { line, lastLine }: Failure): Cause["lines"] {
  const log = new Log(text);
  return Array.from({ length: Math.min(4, lastLine - line + 1) }, (_, n) => ({
    number: line + n,
    text: log.messageAt(line + n),
  }));
}

/** A file that is known to be no log is left undefined. */
export function overviewOf(files: (EncodedText | undefined)[]): Overview {
  const texts = files.map((file) => (file ? withReadersLines(textOf(file)) : ""));
  const failures = texts.map((text) => findFailures(text));
  const logs = texts.map((text, file) => {
    const outline = outlineOf(text, failures[file]);
    return outline && startOf(outline);
  });
  const [best, ...rest] = failures
    .flatMap((each, file) => each.map((failure) => ({ ...failure, file })))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_FAILURES);
  if (!best) return { logs };
  const candidate = ({ file, line, summary }: Candidate): Candidate => ({ file, line, summary });
  const { firstLine, lastLine } = best;
  const lines = quoted(texts[best.file] ?? "", best);
  return {
    logs,
    cause: { ...candidate(best), firstLine, lastLine, lines, others: rest.map(candidate) },
  };
}
