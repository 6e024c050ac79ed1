import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { withoutEscapes } from "@/lib/text/escapes";
import { Log } from "@/lib/text/failures/log";
import { messageOf } from "@/lib/text/failures/message";
import { isFrame } from "./frames";
import { levelOf } from "./level-names";
import { type LogRecord, recordOf } from "./record";
import { statedLevel } from "./stated-level";

export const OUTPUT_LANGUAGES = new Set(["text", "log", "shellsession"]);

const RUNNER =
  /^(?:\S+Z )?(?:##\[(?:group|section)\]|::group::|\[Pipeline\] )|(?:travis_fold:start|section_start:\d+):[\w.-]+(?:\[[\w=,]+\])?\r/m;
// oxlint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/;

/** A time near the start, which a table's comma or tab does not come before. Or the kernel's. */
const STAMPED = /^[^,;\t]{0,60}?\d\d:\d\d:\d\d(?:[.,]\d+)?[^\s,;]{0,8} (?!-->)|^\[ *\d+\.\d+\] /;

/** The progress that build tools, package managers and test runners report. */
const PROGRESS = [
  /^(?:Compiling|Checking|Downloaded) \S+ v\d|^Finished `?\w+`? .*target|^test \S+ \.\.\. /,
  /^> Task :|^BUILD SUCCESS|^Step \d+\/\d+ : |^#\d+ (?:\[|DONE|CACHED|\d+\.\d+ )|^---> \w/,
  /^=== RUN |^--- PASS|^ok\s+\S+\s+(?:[\d.]+s|\(cached\))|^ok \d+ |^go: downloading /,
  /^[✓✔√] .*\d ?m?s\)?$|^PASS +\S|^> \S+@\d\S* \S|^added \d+ packages?|^ℹ \w+ \d/,
  /^(?:Collecting|Requirement already satisfied:) \S|\[ *\d+%\]|\) \.\.\. ok$|^={5,} .* ={5,}$/,
  /^(?:gcc|g\+\+|cc|c\+\+|clang\S*) .*-[co] |^g?make(?:\[\d+\])?: |^\[\d+\/\d+\] |^checking .*\.\.\. /,
  /^(?:Get|Hit):\d+ |^(?:Unpacking|Setting up) \S+ \(|^\S+:\d+:\d+: (?:warning|note): /,
];

const MOST_MARKED_LINES = 200;
const MARKED_SHARE = 1 / 4;
const RECORDS_SAMPLE = { length: 64 * 1024, lines: 20 };

const filled = (lines: string[]): string[] => lines.filter((line) => line.trim() !== "");

/** A dataset's rows may have a time and a message too. Docker and Serilog may leave the level out. */
const isLoggers = ({ level = "", message, fields }: LogRecord, line: string): boolean =>
  (levelOf(level) !== undefined && (message !== "" || !/"level": ?\d/.test(line))) ||
  fields.some(([name, value]) => name === "stream" && value.startsWith("std")) ||
  line.includes('"@t":');

export function isMostlyRecords(text: string): boolean {
  const lines = filled(text.slice(0, RECORDS_SAMPLE.length).split("\n", RECORDS_SAMPLE.lines));
  const records = lines.filter((line) => {
    const record = recordOf(line);
    return record && isLoggers(record, line);
  });
  // One alone is a document.
  return records.length > 1 && records.length > lines.length / 2;
}

function isMarked(line: string): boolean {
  const plain = withoutEscapes(line).trim().slice(0, 200);
  if (STAMPED.test(plain) || PROGRESS.some((form) => form.test(plain))) return true;
  const message = messageOf(line).trim();
  return isFrame(message) || statedLevel(message) !== undefined;
}

function isMostlyMarked(sample: string): boolean {
  const lines = filled(sample.split("\n", MOST_MARKED_LINES));
  return lines.filter(isMarked).length >= Math.max(2, lines.length * MARKED_SHARE);
}

/** Whether a text that shows no failure is a log all the same. */
export function hasLogMarks(text: string): boolean {
  const start = text.slice(0, SAMPLE_SIZE);
  if (RUNNER.test(start)) return OUTPUT_LANGUAGES.has(detectLanguage(start));
  // A diff or source code may be printed in colour.
  if (!OUTPUT_LANGUAGES.has(detectLanguage(withoutEscapes(start)))) return false;
  if (COLOUR.test(start) || isMostlyMarked(start)) return true;
  if (text.length <= SAMPLE_SIZE) return false;
  const end = text.slice(-SAMPLE_SIZE);
  return isMostlyMarked(end) || new Log(end).signs().some(({ kind }) => kind === "jobPassed");
}
