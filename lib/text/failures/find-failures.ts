import { detectLanguage } from "@/lib/text/detect/detect";
import { Log, type Sign } from "./log";
import { lastWordsOf, type Passage, passageOf } from "./passage";
import type { Kind } from "./signs";
import { type FailedStep, failedSteps } from "./steps";

/** Scores mean nothing by themselves, but compare between texts. */
export type Failure = Passage & { score: number };

const MOST_FAILURES = 5;

/** From this weight up, a sign is seldom printed by a run that passes. */
const SURE_WEIGHT = 8;
const WEIGHTS: Partial<Record<Kind, number>> = {
  cause: 10,
  failedTest: 10,
  listedFailure: SURE_WEIGHT,
  error: 7,
  complaint: 6,
  hint: 3,
  echo: 2,
};
const LAST_WORDS = 2.6;

/** Signs this close together tell of one thing. */
const GAP = 10;
const SERIES_GAP = 150;

/** A sign keeps this share of its weight however far it is from its command's end. */
const FAR_SHARE = { sure: 0.5, doubtful: 0.25 };
const HALFWAY_LINES = 100;

/** A command often fails only because an earlier one did. */
const LATER_STEP_SHARE = 0.6;
const PASSED_STEP_SHARE = 0.25;

/** What logs can look like. A text in any other language is source code or a document. */
const LOG_LANGUAGES = new Set(["text", "log", "json", "jsonl", "yaml", "diff", "shellsession"]);

type Candidate = { score: number; passage: () => Passage };

const weightOf = ({ kind }: Sign): number => WEIGHTS[kind] ?? 0;

/** The first of the heaviest signs leads, since what follows it is often its result. */
type Run = { lead: Sign; last: number };

function runsOf(signs: Sign[]): Run[] {
  const runs: Run[] = [];
  for (const sign of signs) {
    const run = runs.at(-1);
    if (!run || sign.line - run.last > GAP) runs.push({ lead: sign, last: sign.line });
    else if (weightOf(sign) > weightOf(run.lead))
      Object.assign(run, { lead: sign, last: sign.line });
    else run.last = sign.line;
  }
  return runs;
}

/** Of several failed tests or compiler errors in a row, the first is as near to the end as the last. */
function reachOf(runs: Run[]): number[] {
  let next: { start: number; reach: number } | undefined;
  const reaches = runs.toReversed().map(({ lead, last }) => {
    if (weightOf(lead) < SURE_WEIGHT) return lead.kind === "hint" ? lead.line : last;
    const reach = next && next.start - last <= SERIES_GAP ? next.reach : last;
    next = { start: lead.line, reach };
    return reach;
  });
  return reaches.reverse();
}

function weightAt(sign: Sign, linesToEnd: number): number {
  const weight = weightOf(sign);
  const kept = weight < SURE_WEIGHT ? FAR_SHARE.doubtful : FAR_SHARE.sure;
  return weight * (kept + (1 - kept) / (1 + Math.max(0, linesToEnd) / HALFWAY_LINES));
}

function candidatesIn(log: Log, signs: Sign[], step: FailedStep, share: number): Candidate[] {
  const { start, end, hasExit } = step;
  const runs = runsOf(signs);
  const reaches = reachOf(runs);
  const candidates = runs.map(({ lead, last }, index) => ({
    score: share * weightAt(lead, end - (reaches[index] ?? last)),
    passage: () => passageOf(log, lead, last, end),
  }));
  const lastWords = { score: share * LAST_WORDS, passage: () => lastWordsOf(log, start, end) };
  return hasExit ? [...candidates, lastWords] : candidates;
}

function candidatesOf(log: Log, signs: Sign[], steps: FailedStep[]): Candidate[] {
  const within = steps.map((): Sign[] => []);
  const elsewhere: Sign[] = [];
  let index = 0;
  for (const sign of signs.filter(weightOf)) {
    while ((steps[index]?.end ?? Infinity) < sign.line) index++;
    const isWithin = (steps[index]?.start ?? Infinity) < sign.line;
    if (isWithin) within[index]?.push(sign);
    else if (sign.kind !== "hint" && sign.kind !== "echo") elsewhere.push(sign);
  }
  const rest = { start: 0, end: log.lastLine + 1, hasExit: false };
  return [
    ...steps.flatMap((step, nth) =>
      candidatesIn(log, within[nth] ?? [], step, nth === 0 ? 1 : LATER_STEP_SHARE),
    ),
    ...candidatesIn(log, elsewhere, rest, PASSED_STEP_SHARE),
  ];
}

const repeats = (one: Passage, other: Passage): boolean =>
  one.summary === other.summary ||
  (one.firstLine <= other.lastLine && other.firstLine <= one.lastLine);

/** The passages that say why a build, a test run or a program failed, the likeliest cause first. */
export function findFailures(text: string): Failure[] {
  const log = new Log(text);
  const signs = log.signs();
  const steps = failedSteps(log, signs);
  if (steps.length === 0) return [];
  if (!steps[0]?.hasExit && !LOG_LANGUAGES.has(detectLanguage(text))) return [];

  const ranked = candidatesOf(log, signs, steps).toSorted((a, b) => b.score - a.score);
  const failures: Failure[] = [];
  for (const { score, passage } of ranked.slice(0, 10 * MOST_FAILURES)) {
    const found = passage();
    if (!failures.some((earlier) => repeats(earlier, found))) failures.push({ ...found, score });
    if (failures.length === MOST_FAILURES) break;
  }
  return failures;
}
