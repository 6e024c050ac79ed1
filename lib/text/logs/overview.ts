import { type EncodedText, textOf } from "@/lib/text/decode";
import { findFailures, MOST_FAILURES } from "@/lib/text/failures/find-failures";
import type { Passage } from "@/lib/text/failures/passage";
import { type Outline, outlineOf, withReadersLines } from "./outline";
import { type QuotedLine, quoteOf } from "./quote";

/** Files count from 0. */
export type Candidate = Passage & { file: number };

/** The likeliest failure with a few of its lines, and the other candidates. */
export type Cause = Candidate & { quote: QuotedLine[]; others: Candidate[] };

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

export function overviewOf(files: EncodedText[]): Overview {
  const texts = files.map((file) => withReadersLines(textOf(file)));
  const failures = texts.map((text) => (text ? findFailures(text) : []));
  const logs = texts.map((text, file) => {
    const outline = text ? outlineOf(text, failures[file]) : undefined;
    return outline && startOf(outline);
  });
  const [best, ...others] = failures
    .flatMap((found, file) => (logs[file] ? found.map((each) => ({ ...each, file })) : []))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_FAILURES)
    .map(({ score: _score, ...candidate }) => candidate);
  return { logs, cause: best && { ...best, quote: quoteOf(texts[best.file] ?? "", best), others } };
}
