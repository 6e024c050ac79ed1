import type { Log } from "./log";
import { isOutput, type Passage, summaryOf } from "./passage";
import { type Kind, kindOf } from "./signs";
import type { FailedStep } from "./steps";

const MOST_LINES = 60;
const SCREEN = 24;
const LAST_LINES = 6;
const SHOWN_ABOVE = 5;

/** Frames, advice and punctuation follow a message, and are not it. */
const AFTERWORD = /^\S+:\d+:in |^\(?(See|Run with|For more|Try) |^\P{L}*$/u;

/** Indented, or part of a list or a diff. */
const HANGING = /^([\s+-]|@@ |index \w+\.\.)/;

const TROUBLE = new Set<Kind | undefined>(["alarm", "hint"]);
const NO_MESSAGE = new Set<Kind | undefined>(["echo", "tidying", "exit"]);

function isMessage(message: string): boolean {
  const words = message.trim();
  return isOutput(message) && !NO_MESSAGE.has(kindOf(words)) && !AFTERWORD.test(words);
}

/** A word of trouble among the last lines, or else the line that they hang under. */
function mostTelling(output: string[]): number {
  const last = output.findLastIndex(isMessage);
  const isAmongLast = (count: number, message: string, n: number): boolean =>
    n <= last && last - n < count && isMessage(message);
  const trouble = output.findIndex(
    (message, n) => isAmongLast(LAST_LINES, message, n) && TROUBLE.has(kindOf(message.trim())),
  );
  if (trouble >= 0) return trouble;
  const head = output.findLastIndex(
    (message, n) => isAmongLast(SCREEN, message, n) && !HANGING.test(message),
  );
  return head < 0 ? last : head;
}

/** For a command that gave no sign: the last thing that it printed, or else the runner's word. */
export function lastWordsOf(log: Log, { start, end, exit }: FailedStep): Passage {
  const from = Math.max(start + 1, end - MOST_LINES);
  const lines = Array.from({ length: end - from + 1 }, (_, n) => log.messageAt(from + n));
  // Travis quotes the command, which may have many lines.
  const quoted = lines.findLastIndex((message) => message.startsWith('The command "'));
  // GitHub prints the command and its settings in a group, before the output.
  const heading = log.messageAt(start).startsWith("##[group]") ? lines.indexOf("##[endgroup]") : -1;
  const output = lines.slice(0, quoted).fill("", 0, heading + 1);
  const telling = mostTelling(output);
  const line = telling < 0 ? (exit?.line ?? end) : from + telling;
  const firstLine = Math.max(1, start, line - SHOWN_ABOVE);
  const lastLine = Math.max(line, Math.min(end, log.lastLine));
  return { line, firstLine, lastLine, summary: summaryOf(log.messageAt(line)) };
}
