import { SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { isWholePatch } from "@/lib/text/detect/patch";
import { failuresOf, MOST_FAILURES } from "@/lib/text/failures/find-failures";
import type { Passage } from "@/lib/text/failures/passage";
import { logOf, type Outline, outlineWith } from "./outline";
import { type QuotedLine, quoteOf } from "./quote";

/** Files count from 0. */
export type Candidate = Passage & { file: number };

/** The likeliest failure with a few of its lines, and the other candidates. */
export type Cause = Candidate & { quote: QuotedLine[]; others: Candidate[] };

/** What a page holds about a paste's logs. `logs` has a place for each file. */
export type Overview = { logs: (Outline | undefined)[]; cause?: Cause };

export function wholeOverviewOf(texts: string[]): Overview {
  const read = texts.map((text, file) => {
    const isPatch = isWholePatch(text.slice(0, SAMPLE_SIZE), text.slice(-SAMPLE_SIZE));
    const log = logOf(isPatch ? "" : text);
    const failures = failuresOf(log);
    const outline = log.text ? outlineWith(log, failures) : undefined;
    const ranked = failures.map(({ score, ...passage }) => ({
      log,
      score,
      at: { ...passage, file },
    }));
    return { outline, ranked };
  });
  const [best, ...others] = read
    .flatMap(({ ranked }) => ranked)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_FAILURES);
  return {
    logs: read.map(({ outline }) => outline),
    cause: best && {
      ...best.at,
      quote: quoteOf(best.log, best.at),
      others: others.map(({ at }) => at),
    },
  };
}
