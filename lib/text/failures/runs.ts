import type { Sign } from "./log";
import type { Kind } from "./signs";
import { VERDICTS } from "./steps";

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
const SURE = { gap: 100, kept: 0.7 };
const DOUBTFUL = { gap: 50, kept: 0.25 };
const HALFWAY_LINES = 100;

/** A tool's echo marks an end too, though the command went on. */
const ECHO_SHARE = 0.85;

/** What is left to a sign after which a tool reported success. */
const SURVIVED_SHARE = 0.5;

/** A sign, and those no heavier on the same screen. */
export type Run = { lead: Sign; last: number };

type Weighed = { sign: Sign; weight: number; isSurvived: boolean; nextEcho: number };
type WeighedRun = Run & Weighed;

/** Runs that are probably one failure, or the first one's results. */
export type Series = { runs: Run[]; score: number };

/** What comes next says whether a sign mattered, so they are read from the end. */
function weighed(signs: Sign[]): Weighed[] {
  const all: Weighed[] = [];
  let wentOn = false;
  let passedTest = Infinity;
  let nextEcho = Infinity;
  for (const sign of signs.toReversed()) {
    const { kind, line } = sign;
    if (kind === "passed" || kind === "step") wentOn = true;
    if (kind === "passedTest") passedTest = line;
    if (VERDICTS.includes(kind)) [wentOn, passedTest] = [false, Infinity];
    const weight = WEIGHTS[kind];
    const isSurvived = wentOn || passedTest - line <= RUN_LINES;
    if (weight) all.push({ sign, weight, isSurvived, nextEcho });
    if (kind === "echo") nextEcho = line;
  }
  return all.toReversed();
}

const worthOf = ({ weight, isSurvived }: Weighed): number =>
  isSurvived ? weight * SURVIVED_SHARE : weight;

function runsOf(signs: Weighed[]): WeighedRun[] {
  const runs: WeighedRun[] = [];
  for (const each of signs) {
    const { line } = each.sign;
    const run = runs.at(-1);
    if (run && line - run.lead.line <= RUN_LINES && worthOf(each) <= worthOf(run)) run.last = line;
    else runs.push({ ...each, lead: each.sign, last: line });
  }
  return runs;
}

const rulesFor = ({ weight }: Weighed): typeof SURE => (weight < SURE_WEIGHT ? DOUBTFUL : SURE);

const nearness = (lines: number): number => 1 / (1 + Math.max(0, lines) / HALFWAY_LINES);

/** A command stops at its failure, so a run counts for more the nearer it is to line `end`. */
function scoreOf(run: WeighedRun, end: number): number {
  const { kept } = rulesFor(run);
  const near = Math.max(nearness(end - run.last), ECHO_SHARE * nearness(run.nextEcho - run.last));
  return worthOf(run) * (kept + (1 - kept) * near);
}

/** The signs of one command, whose output ends before line `end`. */
export function seriesOf(signs: Sign[], end: number): Series[] {
  const all: Series[] = [];
  const latest = new Map<number, Series>();
  for (const run of runsOf(weighed(signs))) {
    let series = latest.get(worthOf(run));
    if (!series || run.lead.line - (series.runs.at(-1)?.last ?? 0) > rulesFor(run).gap) {
      series = { runs: [], score: 0 };
      all.push(series);
      latest.set(worthOf(run), series);
    }
    series.runs.push(run);
    series.score = Math.max(series.score, scoreOf(run, end));
  }
  return all;
}
