import { type EncodedText, textOf } from "@/lib/text/decode";
import { Log } from "@/lib/text/failures/log";
import { isNotebook } from "@/lib/text/notebook";
import { failsBelowRows, TABLE_LANGUAGES } from "./failed-table";
import { ERROR_KINDS } from "./levels";
import { OUTPUT_LANGUAGES } from "./marks";
import { TIME_FIELD } from "./record";
import { recordLevel } from "./stated-level";

/** What is read at each end of a file, and of all the files of a paste. */
const END_BYTES = { file: 2048, paste: 8192 };

// oxlint-disable-next-line no-control-regex
const COLOUR_OR_TIME = /\x1b\[|^\W?[\w/-]{0,10}[T ]?\d\d:\d\d:\d\d|^##\[/m;

/**
 * False for nearly all source code, at a cost that does not grow with it. A stored language can be
 * a wrong guess, or the language of the program that failed, so both ends get a look.
 */
export function mayBeLog(file: EncodedText & { language: string | null }, files: number): boolean {
  const { bytes, charset, language } = file;
  if (!language || OUTPUT_LANGUAGES.has(language)) return true;
  // A document only quotes times and errors. So does a notebook.
  if (language === "markdown") return false;

  // An even number, for UTF-16.
  const size = Math.min(END_BYTES.file, 2 * Math.floor(END_BYTES.paste / files / 2));
  const ends = bytes.length > 2 * size ? [bytes.subarray(0, size), bytes.subarray(-size)] : [bytes];
  const text = ends.map((end) => textOf({ bytes: end, charset })).join("\n");
  if (TABLE_LANGUAGES.has(language)) return failsBelowRows(text);
  if (isNotebook(file, text)) return false;
  if (COLOUR_OR_TIME.test(text)) return true;
  if (text.startsWith('{"') && (recordLevel(text) || TIME_FIELD.test(text))) return true;
  return new Log(text).signs().some(({ kind }) => ERROR_KINDS.has(kind) || kind === "jobPassed");
}
