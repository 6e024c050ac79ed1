import type { Log, Sign } from "./log";
import type { Kind } from "./signs";

/** The output of a command that failed. Its end is the runner's word of that, or else the log's end. */
export type FailedStep = { start: number; end: number; hasExit: boolean };

/** What a tool prints only when it fails. An error's line is not enough: passing tests print those too. */
const VERDICTS: Kind[] = ["failedTest", "listedFailure", "echo"];
const SURE: Kind[] = ["cause", ...VERDICTS];

/** Where nothing says how the log ended, these must be there. */
const TELLING: Kind[] = [...SURE, "error", "complaint"];

/** A tool's word of success ends the log if no more lines than this follow it. */
const NEAR_END = 30;

function stepsBeforeExits(signs: Sign[]): FailedStep[] {
  const steps: FailedStep[] = [];
  let start = 0;
  for (const { kind, line } of signs) {
    if (kind === "exit") steps.push({ start, end: line, hasExit: true });
    if (kind === "exit" || kind === "step") start = line;
  }
  return steps;
}

function endsWell(log: Log, signs: Sign[]): boolean {
  const passed = signs.findLast(({ kind }) => kind === "passed");
  if (!passed) return false;
  // One package's "ok" may follow another's failure.
  if (signs.some(({ kind }) => VERDICTS.includes(kind))) return false;
  const later = signs.filter(({ line }) => line > passed.line);
  const stopping = log.lastLine - passed.line <= NEAR_END ? [...SURE, "error"] : TELLING;
  return !later.some(({ kind }) => stopping.includes(kind));
}

/** None if the log shows no failure. */
export function failedSteps(log: Log, signs: Sign[]): FailedStep[] {
  if (signs.findLast(({ kind }) => kind === "exit" || kind === "jobPassed")?.kind === "jobPassed")
    return [];
  const steps = stepsBeforeExits(signs);
  if (steps.length > 0) return steps;
  if (endsWell(log, signs) || !signs.some(({ kind }) => TELLING.includes(kind))) return [];
  return [{ start: 0, end: log.lastLine + 1, hasExit: false }];
}
