import { EXCEPTION, TRACEBACK } from "./forms/errors";
import { ASSERTION, FAILURES_HEADING } from "./forms/tests";
import type { Log, Sign } from "./log";
import { speakerOf } from "./message";
import { kindOf } from "./signs";

/** The line that says most about a sign, and the one that says what it is about, such as a test's name. */
export type Gist = { line: number; title?: number };

const LONGEST_TRACE = 400;
const LONGEST_REPORT = 30;

const FRAME = /^\s*(at |\.\.\. \d+ (more|common)|Suppressed: )/;
const PYTEST_HEADING = /^_{3,} \S.* _{3,}$/;
const TEST_TITLE = /^(\d+\) +\S|● |\[ERROR\] +\S)/;
const GO_MESSAGE = /^\S+_test\.go:\d+: \S/;
const NEXT_TEST = /^(=== RUN|--- PASS|PASS\b|ok |not ok |[✓✔]|_{3,} \S.* _{3,}$)/;
const LINTED_PLACE = /^\d+:\d+ /;
const SAYS_HOW = [ASSERTION, EXCEPTION, GO_MESSAGE, /^error: ['"|]/, /^panic: |panicked at /];

/** It only announces the line below it. */
const ANNOUNCEMENT =
  /^(\* What went wrong:|rake aborted!|(\d+\) )?(Error|Failure)( found)?:|Description:|APPLICATION FAILED TO START|Your requirements could not .*|Problem \d+|error: \|-|Warning, treated as error:)$|panicked at \S+:$/;

const indentOf = (message: string): number => message.length - message.trimStart().length;

function firstBelow(
  log: Log,
  line: number,
  end: number,
  fits: (message: string) => boolean,
): number | undefined {
  for (let below = line + 1; below < end; below++)
    if (fits(log.messageAt(below).trim())) return below;
  return undefined;
}

/** Python names the exception below its trace. */
function exceptionBelow(log: Log, line: number, end: number): number {
  const indent = indentOf(log.messageAt(line));
  const speaker = speakerOf(log.rawAt(line));
  const isWithin = (each: number): boolean =>
    indentOf(log.messageAt(each)) > indent || speakerOf(log.rawAt(each)) !== speaker;
  let below = line + 1;
  while (below < end && isWithin(below)) below++;
  return below < end && log.messageAt(below) ? below : line;
}

/** Java names the root cause below its trace. */
function rootCauseBelow(log: Log, line: number, end: number): number {
  let root = line;
  for (let below = line + 1; below < end; below++) {
    const next = log.messageAt(below);
    if (next.trimStart().startsWith("Caused by: ")) root = below;
    else if (!FRAME.test(next)) break;
  }
  return root;
}

/** Gradle gives each reason's own reason on a further line. */
function announced(log: Log, line: number, end: number): number {
  if (!ANNOUNCEMENT.test(log.messageAt(line).trim())) return line;
  const limit = Math.min(line + 6, end);
  const isWords = (message: string): boolean =>
    /\p{L}/u.test(message) && !ANNOUNCEMENT.test(message);
  let next = firstBelow(log, line, limit, isWords) ?? line;
  while (next + 1 < limit && /^ *> /.test(log.messageAt(next + 1))) next++;
  return next;
}

/** The line that says how the test named on line `title` failed, if its report has one. */
function howBelow(log: Log, title: number, end: number): number {
  const heading = log.messageAt(title).trim();
  // Pytest quotes the test's source first, and Jest starts with its message.
  const isPytest = PYTEST_HEADING.test(heading);
  const forms = isPytest ? [/^E {3}/] : heading.startsWith("● ") ? [/./] : SAYS_HOW;
  const limit = isPytest ? end : Math.min(title + LONGEST_REPORT, end);
  const below = (...any: RegExp[]): number =>
    firstBelow(log, title, limit, (each) => any.some((form) => form.test(each))) ?? Infinity;
  const how = below(...forms);
  return how < below(NEXT_TEST) ? how : title;
}

/** A failed test's heading says which, and its assertion says how. */
function gistOfTest(log: Log, { line, message }: Sign, end: number): Gist {
  // Go's verbose report ends with its heading.
  if (message.startsWith("--- FAIL") && GO_MESSAGE.test(log.messageAt(line - 1).trim()))
    return { line: line - 1, title: line };

  const limit = Math.min(line + LONGEST_REPORT, end);
  const named = FAILURES_HEADING.test(message)
    ? firstBelow(log, line, limit, (each) => TEST_TITLE.test(each))
    : undefined;
  const title = named ?? line;
  return { line: announced(log, howBelow(log, title, end), end), title };
}

/** ESLint names a file once, above its complaints, and a test may be named above its assertion. */
function titleAbove(log: Log, { line, message }: Sign): number | undefined {
  if (ASSERTION.test(message))
    return kindOf(log.messageAt(line - 1).trim()) === "listedFailure" ? line - 1 : undefined;
  if (!LINTED_PLACE.test(message)) return undefined;
  let above = line - 1;
  while (line - above < LONGEST_REPORT && LINTED_PLACE.test(log.messageAt(above).trim())) above--;
  return /^\S+\.\w+$/.test(log.messageAt(above)) ? above : undefined;
}

/** The gist lies before line `end`. */
export function gistOf(log: Log, sign: Sign, end: number): Gist {
  const { line, kind, message } = sign;
  const limit = Math.min(line + LONGEST_TRACE, end);
  if (TRACEBACK.test(message)) return { line: exceptionBelow(log, line, limit) };
  if (kind === "failedTest" && !ASSERTION.test(message)) return gistOfTest(log, sign, limit);

  // A logger prints its own words above the trace.
  const isThrown = (each: string): boolean => TRACEBACK.test(each) || EXCEPTION.test(each);
  const trace = firstBelow(log, line, Math.min(line + 3, end), isThrown);
  if (trace && kind === "error" && !isThrown(message)) {
    const root = TRACEBACK.test(log.messageAt(trace).trim()) ? exceptionBelow : rootCauseBelow;
    return { line: root(log, trace, limit), title: line };
  }

  const next = announced(log, line, limit);
  if (next > line) return { line: next, title: message.startsWith("* What") ? line + 1 : line };
  return { line: rootCauseBelow(log, line, limit), title: titleAbove(log, sign) };
}
