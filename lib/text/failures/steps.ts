import type { Log, Sign } from "./log";
import type { Kind } from "./signs";

/**
 * The output of a command that failed, which lies between lines `start` and `end`. `exit` is the
 * runner's word of the failure, if there is one.
 */
export type FailedStep = { start: number; end: number; exit?: Sign };

/** What a tool prints only when it fails. An error's line is not enough: passing tests print those too. */
export const VERDICTS: Kind[] = ["failedTest", "listedFailure", "echo"];
const SURE: Kind[] = ["cause", ...VERDICTS];

/** Where nothing says how the log ended, these must be there. */
const TELLING: Kind[] = [...SURE, "error", "complaint"];

/** People put crosses in their lists too. */
const isTelling = ({ kind, message }: Sign): boolean =>
  TELLING.includes(kind) && (kind === "cause" || !/^[✕✗✘✖×❌]/.test(message));

/** A tool's word of success ends the log if no more lines than this follow it. */
const NEAR_END = 30;

const QUOTED_COMMAND = /^The command "([^"]{1,30})/;
const GITHUB = "##[";

/** Tools print prompts of their own, so the runner's mark for this very command is sought. */
function startOf(exit: Sign, starts: Sign[]): number | undefined {
  const command = QUOTED_COMMAND.exec(exit.message)?.[1];
  const mark = command ? `$ ${command}` : exit.message.startsWith(GITHUB) ? GITHUB : "";
  return (starts.findLast(({ message }) => message.startsWith(mark)) ?? starts.at(-1))?.line;
}

function stepsBeforeExits(signs: Sign[]): FailedStep[] {
  const steps: FailedStep[] = [];
  let starts: Sign[] = [];
  let tidying: number | undefined;
  for (const sign of signs) {
    if (sign.kind === "exit") {
      const start = startOf(sign, starts) ?? steps.at(-1)?.exit?.line ?? 0;
      steps.push({ start, end: tidying ?? sign.line, exit: sign });
      starts = [];
      tidying = undefined;
    } else if (sign.kind === "tidying") tidying ??= sign.line;
    else if (sign.kind === "jobPassed") tidying = undefined;
    else if (sign.kind === "step" && !tidying) starts.push(sign);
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

/** A job of GitHub's has no word of success, and an action fails with nothing but an error's mark. */
function stepsOfGitHub(signs: Sign[]): FailedStep[] | undefined {
  const isWhole =
    signs.some(({ kind, message }) => kind === "step" && message.startsWith(GITHUB)) &&
    signs.some(({ kind }) => kind === "jobEnded");
  const error = signs.findLast(({ message }) => message.startsWith(`${GITHUB}error]`));
  if (!error) return isWhole ? [] : undefined;
  const starts = signs.filter(({ kind, line }) => kind === "step" && line < error.line);
  return [{ start: startOf(error, starts) ?? 0, end: error.line + 1, exit: error }];
}

/** None if the log shows no failure. */
export function failedSteps(log: Log, signs: Sign[]): FailedStep[] {
  const last = signs.findLast(({ kind }) => ["exit", "jobPassed", "jobFailed"].includes(kind));
  if (last?.kind === "jobPassed") return [];
  const steps = stepsBeforeExits(signs);
  if (steps.length > 0) return steps;
  if (last) return [{ start: 0, end: last.line, exit: last }];

  const ofGitHub = stepsOfGitHub(signs);
  if (ofGitHub) return ofGitHub;
  if (endsWell(log, signs) || !signs.some(isTelling)) return [];
  return [{ start: 0, end: log.lastLine + 1 }];
}
