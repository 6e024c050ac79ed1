import { lastWordsOf } from "./last-words";
import type { Log, Sign } from "./log";
import { type Passage, passageOf } from "./passage";
import { type Run, seriesOf } from "./runs";
import type { Kind } from "./signs";
import type { FailedStep } from "./steps";

/** One explanation of a failure, with the passages that show it, the best first. */
export type Candidate = {
  score: number;
  step: FailedStep;
  isLastWords?: true;
  passages: (() => Passage)[];
};

/** A failed command's last words outrank a hint anywhere else. */
const LAST_WORDS = 3.6;

/** A command that was timed out or killed had no chance to say why. */
const CUT_SHORT = /\b(with|code:?|status) (124|137|143)\b/;
const LAST_WORDS_CUT_SHORT = 6;

/** A command often fails only because an earlier one did. */
const LATER_STEP_SHARE = 0.6;
const PASSED_STEP_SHARE = 0.35;

/** These mean nothing in a command that passed. */
const WEAK: Kind[] = ["alarm", "hint", "echo"];

/** The first failure is often the cause of the rest, and a command stops at the last. */
const endsFirst = (runs: Run[]): Run[] => [
  ...new Set([...runs.slice(0, 1), ...runs.slice(-1), ...runs]),
];

function candidatesIn(log: Log, signs: Sign[], step: FailedStep, share: number): Candidate[] {
  const candidates = seriesOf(signs, step.end).map(({ runs, score }): Candidate => ({
    score: share * score,
    step,
    passages: endsFirst(runs).map((run) => () => passageOf(log, run, step)),
  }));
  if (!step.exit) return candidates;
  const score = share * (CUT_SHORT.test(step.exit.message) ? LAST_WORDS_CUT_SHORT : LAST_WORDS);
  const passages = [() => lastWordsOf(log, step)];
  return [...candidates, { score, step, isLastWords: true, passages }];
}

export function candidatesOf(log: Log, signs: Sign[], steps: FailedStep[]): Candidate[] {
  const within = steps.map((): Sign[] => []);
  const elsewhere: Sign[] = [];
  let index = 0;
  for (const sign of signs) {
    while ((steps[index]?.end ?? Infinity) <= sign.line) index++;
    const isWithin = (steps[index]?.start ?? Infinity) < sign.line;
    if (isWithin) within[index]?.push(sign);
    else if (!WEAK.includes(sign.kind) && sign.kind !== "step") elsewhere.push(sign);
  }
  const rest = { start: 0, end: log.lastLine + 1 };
  return [
    ...steps.flatMap((step, nth) =>
      candidatesIn(log, within[nth] ?? [], step, nth === 0 ? 1 : LATER_STEP_SHARE),
    ),
    ...candidatesIn(log, elsewhere, rest, PASSED_STEP_SHARE),
  ];
}
