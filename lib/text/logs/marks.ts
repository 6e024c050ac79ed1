import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { messageOf } from "@/lib/text/failures/message";
import { recordOf } from "./record";
import { statedLevel } from "./stated-level";

// oxlint-disable-next-line no-control-regex
const RUNNER =
  /^(?:\S+Z )?(?:##\[(?:group|section)\]|::group::|\[Pipeline\] )|(?:travis_fold:start|section_start:\d+):[\w.-]+\S*\r|\x1b\[[\d;]*m/m;
const STAMPED = /^.{0,40}?\d\d:\d\d:\d\d\S* /;
const TOOL =
  /^(?:Compiling \S+ v\d|> Task :|Step \d+\/\d+ : |=== RUN |ok\s+\S+\s+[\d.]+s|[✓✔] |PASS |Collecting \S|(?:gcc|g\+\+|cc|clang) .*-[co] |g?make\S*: |\[ *\d+%\] )/;

const sampleOf = (text: string): string[] =>
  text
    .slice(0, SAMPLE_SIZE)
    .split("\n")
    .filter((line) => line.trim());

export function isMostlyRecords(text: string): boolean {
  const lines = text
    .slice(0, 64 * 1024)
    .split("\n", 40)
    .filter((line) => line.trim());
  return lines.filter((line) => recordOf(line)).length > lines.length / 2;
}

export function hasLogMarks(text: string): boolean {
  if (!["text", "log", "shellsession"].includes(detectLanguage(text))) return false;
  if (RUNNER.test(text.slice(0, SAMPLE_SIZE))) return true;
  const lines = sampleOf(text);
  const marked = lines.filter((line) => {
    const message = messageOf(line).trim();
    return STAMPED.test(line) || TOOL.test(message) || statedLevel(message);
  });
  return marked.length >= Math.max(2, lines.length / 4);
}
