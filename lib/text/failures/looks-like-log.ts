import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { failsBelowRows, TABLE_LANGUAGES } from "@/lib/text/logs/failed-table";

/** What logs can look like. A text in any other language is source code or a document. */
const LOG_LANGUAGES = new Set(["text", "log", "json", "jsonl", "yaml", "diff", "shellsession"]);

/** Words and commas up to a sentence's punctuation, with none of a log's numbers, paths or brackets. */
const SENTENCE = /^[\p{L} ,.:;'’"“”!?-]*\p{L}[.,!?]$/u;

/** Markdown's blocks of code and reStructuredText's directives, in which manuals quote errors. */
const hasMarkup = (text: string): boolean =>
  (/^```\w/m.test(text) && /^#{1,3} \S/m.test(text)) || /^\.\. [\w-]+::/m.test(text);

/** Some code is too unusual for its language to be detected. */
const OPENS_AS_CODE = /^(\/\*|\/\/ |import |#include |"""|package [\w.:]+;)/;

export function looksLikeLog(text: string): boolean {
  const lines = text
    .slice(0, SAMPLE_SIZE)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const sentences = lines.filter((line) => SENTENCE.test(line)).length;
  const isProse = sentences >= 3 && sentences > lines.length / 2;
  if (isProse || hasMarkup(text) || OPENS_AS_CODE.test(text)) return false;
  const language = detectLanguage(text);
  if (!TABLE_LANGUAGES.has(language)) return LOG_LANGUAGES.has(language);
  return failsBelowRows(text.slice(0, SAMPLE_SIZE) + text.slice(SAMPLE_SIZE).slice(-SAMPLE_SIZE));
}
