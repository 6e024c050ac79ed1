import { type Candidate, candidatesOf } from "./candidates";
import { Log } from "./log";
import { looksLikeLog } from "./looks-like-log";
import type { Passage } from "./passage";
import { failedSteps } from "./steps";

/** Scores mean nothing by themselves, but compare between texts. */
export type Failure = Passage & { score: number };

export const MOST_FAILURES = 5;
const MOST_TRIES = 20 * MOST_FAILURES;

/** Whoever goes to a line sees this many above it, and below. */
const SEEN_ABOVE = 5;
const SEEN_BELOW = 24;

/** A further answer matters only if the earlier ones were wrong, and then so are those like them. */
const SAME_CANDIDATE = 0.7;
const SAME_STEP = 0.8;

/** An error that is printed over and over must not use up all the tries. */
const REPEATED = 0.9;

const withoutTimesAndIds = (summary: string): string => summary.replace(/\d[\d.:]{2,}/g, "");

function shareLeft(other: Candidate, given: Candidate, line: number): number {
  if (other.step !== given.step) return 1;
  if (other.isLastWords) return other.step.end - line <= SEEN_BELOW ? 0 : 1;
  return other === given ? SAME_CANDIDATE * SAME_STEP : SAME_STEP;
}

/** What is left of a passage beside better ones. None if they show its line, or say the same. */
function apartFrom(better: Passage[], passage: Passage): Passage | undefined {
  const { line, summary } = passage;
  let { firstLine, lastLine } = passage;
  for (const other of better) {
    if (withoutTimesAndIds(other.summary) === withoutTimesAndIds(summary)) return undefined;
    if (line < other.firstLine) lastLine = Math.min(lastLine, other.firstLine - 1);
    else if (line > other.lastLine) firstLine = Math.max(firstLine, other.lastLine + 1);
    else return undefined;
    if (line < other.line && other.line - line <= SEEN_ABOVE) return undefined;
  }
  return { line, firstLine, lastLine, summary };
}

function bestOf(all: Candidate[]): Failure[] {
  const byScore = (a: Candidate, b: Candidate): number => b.score - a.score;
  let candidates = all.toSorted(byScore).slice(0, MOST_TRIES);
  const failures: Failure[] = [];
  for (let tries = 0; tries < MOST_TRIES && failures.length < MOST_FAILURES; tries++) {
    const [best] = candidates;
    const passage = best?.passages.shift();
    if (!best || !passage) break;
    const found = apartFrom(failures, passage());
    if (found) {
      failures.push({ ...found, score: best.score });
      for (const other of candidates) other.score *= shareLeft(other, best, found.line);
    } else best.score *= REPEATED;
    candidates = candidates
      .filter(({ score, passages }) => score > 0 && passages.length > 0)
      .toSorted(byScore);
  }
  return failures;
}

/** The passages that say why a build, a test run or a program failed, the likeliest cause first. */
export function failuresOf(log: Log): Failure[] {
  const signs = log.signs();
  const steps = failedSteps(log, signs);
  if (steps.length === 0 || (!steps[0]?.exit && !looksLikeLog(log.text))) return [];
  return bestOf(candidatesOf(log, signs, steps));
}

export const findFailures = (text: string): Failure[] => failuresOf(new Log(text));
