import { RUNNERS_MARK } from "./forms/runners";
import { gistOf } from "./gist";
import type { Log } from "./log";
import type { Run } from "./runs";
import type { FailedStep } from "./steps";

/** Lines count from 1. `line` is the one that says most. */
export type Passage = { line: number; firstLine: number; lastLine: number; summary: string };

const LONGEST_SUMMARY = /^[^]{0,200}/u;
const LONGEST_TITLE = /^([^]{90})[^]+/u;
const MOST_LINES = 30;
const MOST_ABOVE = 24;

/** It goes on in the line below it. */
const RUNS_ON = /(:|\berror)$/i;
const DECORATION =
  /^(##\[error\]|_{3,} |---- |E {3,}|● |\d+\) |[>│] |\d+\.\d{3} |--- (?=FAIL)|error: \|-$)|( [_─]{3,}| stdout ----)$/g;
const BLANKS = /[\s\p{Cc}\p{Bidi_Control}\p{Surrogate}]+/gu;

const plain = (message: string): string => message.replace(BLANKS, " ").trim();
const undecorated = (message: string): string => plain(message.trim().replace(DECORATION, ""));

/** One short line, which is safe to show anywhere. */
export function summaryOf(message: string, title = ""): string {
  const name = undecorated(title).replace(/:$/, "").replace(LONGEST_TITLE, "$1…");
  const words = undecorated(message) || plain(message);
  return LONGEST_SUMMARY.exec(name ? `${name} — ${words}` : words)?.[0] ?? "";
}

export const isOutput = (message: string): boolean => message !== "" && !RUNNERS_MARK.test(message);

/** From a run's first sign to the end of the paragraph that holds its last. */
export function passageOf(log: Log, { lead, last }: Run, { end }: FailedStep): Passage {
  const { line, title } = gistOf(log, lead, end);
  const message = log.messageAt(line);
  const isRootCause = message.trimStart().startsWith("Caused by: ");
  const top = Math.min(title ?? lead.line, line);
  const firstLine = isRootCause ? line : Math.max(top, line - MOST_ABOVE);
  const limit = Math.max(line, Math.min(firstLine + MOST_LINES - 1, end - 1));
  let lastLine = Math.min(Math.max(line, last), limit);
  // An indented report goes on past its blank lines, with what was expected and what came.
  const indent = /^\s+/.exec(message)?.[0];
  const goesOn = (next: number): boolean =>
    isOutput(log.messageAt(next)) ||
    (indent !== undefined && !log.messageAt(next) && log.messageAt(next + 1).startsWith(indent));
  while (lastLine < limit && goesOn(lastLine + 1)) lastLine++;

  const more = RUNS_ON.test(message) && line + 1 < end ? ` ${log.messageAt(line + 1)}` : "";
  const summary = summaryOf(message + more, title && title !== line ? log.messageAt(title) : "");
  return { line, firstLine, lastLine, summary };
}
