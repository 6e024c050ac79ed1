import type { Sign } from "./log";
import type { Kind } from "./signs";

const WEIGHTS: Partial<Record<Kind, number>> = {
  cause: 10,
  failedTest: 10,
  listedFailure: 8,
  error: 7,
  complaint: 6,
  alarm: 5,
  hint: 3,
  echo: 2,
};

/** From this weight up, a sign is seldom printed by a run that passes. */
const SURE_WEIGHT = 8;

const RUN_LINES = 24;

/**
 * Runs of one weight with no more than `gap` lines between them are a series. However far a run is
 * from its command's end, it keeps the share `kept` of its weight.
 */
const SURE = { gap: 150, kept: 0.5 };
const DOUBTFUL = { gap: 30, kept: 0.25 };
const HALFWAY_LINES = 100;

/** What follows in a series is often the first one's result. */
const FOLLOWER_SHARE = 0.7;

/** A sign, and those no heavier on the same screen. */
export type Run = { lead: Sign; last: number };

export const weightOf = ({ kind }: Sign): number => WEIGHTS[kind] ?? 0;

function runsOf(signs: Sign[]): Run[] {
  const runs: Run[] = [];
  for (const sign of signs) {
    const run = runs.at(-1);
    if (run && sign.line - run.lead.line <= RUN_LINES && weightOf(sign) <= weightOf(run.lead))
      run.last = sign.line;
    else runs.push({ lead: sign, last: sign.line });
  }
  return runs;
}

const rulesFor = (weight: number): typeof SURE => (weight < SURE_WEIGHT ? DOUBTFUL : SURE);

type Series = { weight: number; runs: Run[]; last: number };

function seriesOf(runs: Run[]): Series[] {
  const all: Series[] = [];
  const latest = new Map<number, Series>();
  for (const run of runs) {
    const weight = weightOf(run.lead);
    let series = latest.get(weight);
    if (!series || run.lead.line - series.last > rulesFor(weight).gap) {
      series = { weight, runs: [], last: 0 };
      all.push(series);
      latest.set(weight, series);
    }
    series.runs.push(run);
    series.last = run.last;
  }
  return all;
}

/** A series counts for more the nearer it ends to line `end`, since a command stops at its failure. */
export function scoredRuns(signs: Sign[], end: number): (Run & { score: number })[] {
  return seriesOf(runsOf(signs)).flatMap(({ weight, runs, last }) => {
    const { kept } = rulesFor(weight);
    const score = weight * (kept + (1 - kept) / (1 + (end - last) / HALFWAY_LINES));
    return runs.map((run, nth) => ({ ...run, score: nth === 0 ? score : score * FOLLOWER_SHARE }));
  });
}
