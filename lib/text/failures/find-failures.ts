import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { Log, type Sign } from "./log";
import { lastWordsOf, type Passage, passageOf } from "./passage";
import { scoredRuns, weightOf } from "./runs";
import { type FailedStep, failedSteps } from "./steps";

/** Scores mean nothing by themselves, but compare between texts. */
export type Failure = Passage & { score: number };

export const MOST_FAILURES = 5;

/** Whoever goes to a line sees this many above it. */
const SEEN_ABOVE = 5;

/** The score of a failed command's last words, which is that of a weak sign a screen above them. */
const LAST_WORDS = 2.6;

/** A command often fails only because an earlier one did. */
const LATER_STEP_SHARE = 0.6;
const PASSED_STEP_SHARE = 0.25;

/** What logs can look like. A text in any other language is source code or a document. */
const LOG_LANGUAGES = new Set(["text", "log", "json", "jsonl", "yaml", "diff", "shellsession"]);

/** Words and commas up to a sentence's punctuation, with none of a log's numbers, paths or brackets. */
const SENTENCE = /^[\p{L} ,.:;'’"“”!?-]*\p{L}[.,!?]$/u;

function looksLikeLog(text: string): boolean {
  const lines = text
    .slice(0, SAMPLE_SIZE)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const sentences = lines.filter((line) => SENTENCE.test(line)).length;
  const isProse = sentences >= 3 && sentences > lines.length / 2;
  return !isProse && LOG_LANGUAGES.has(detectLanguage(text));
}

type Candidate = { score: number; passage: () => Passage };

function candidatesIn(log: Log, signs: Sign[], step: FailedStep, share: number): Candidate[] {
  const { start, end, hasExit } = step;
  const candidates = scoredRuns(signs, end).map(({ lead, last, score }) => ({
    score: share * score,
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
    else if (!["alarm", "hint", "echo"].includes(sign.kind)) elsewhere.push(sign);
  }
  const rest = { start: 0, end: log.lastLine + 1, hasExit: false };
  return [
    ...steps.flatMap((step, nth) =>
      candidatesIn(log, within[nth] ?? [], step, nth === 0 ? 1 : LATER_STEP_SHARE),
    ),
    ...candidatesIn(log, elsewhere, rest, PASSED_STEP_SHARE),
  ];
}

/** What is left of a passage beside better ones. None if they show its line, or say the same. */
function apartFrom(better: Passage[], passage: Passage): Passage | undefined {
  const { line, summary } = passage;
  let { firstLine, lastLine } = passage;
  for (const other of better) {
    if (other.summary === summary) return undefined;
    if (line < other.firstLine) lastLine = Math.min(lastLine, other.firstLine - 1);
    else if (line > other.lastLine) firstLine = Math.max(firstLine, other.lastLine + 1);
    else return undefined;
    if (line < other.line && other.line - line <= SEEN_ABOVE) return undefined;
  }
  return { line, firstLine, lastLine, summary };
}

/** The passages that say why a build, a test run or a program failed, the likeliest cause first. */
export function findFailures(text: string): Failure[] {
  const log = new Log(text);
  const signs = log.signs();
  const steps = failedSteps(log, signs);
  if (steps.length === 0) return [];
  if (!steps[0]?.hasExit && !looksLikeLog(text)) return [];

  const ranked = candidatesOf(log, signs, steps).toSorted((a, b) => b.score - a.score);
  const failures: Failure[] = [];
  for (const { score, passage } of ranked.slice(0, 10 * MOST_FAILURES)) {
    const found = apartFrom(failures, passage());
    if (found) failures.push({ ...found, score });
    if (failures.length === MOST_FAILURES) break;
  }
  return failures;
}
