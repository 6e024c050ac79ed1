import { type EncodedText, textOf } from "@/lib/text/decode";
import { lastDrawing, withoutEscapes } from "@/lib/text/escapes";
import { type Failure, findFailures, MOST_FAILURES } from "@/lib/text/failures/find-failures";
import { fileHeading } from "@/lib/text/file-heading";
import { chosenLines } from "./line-span";

export type NamedText = EncodedText & { name: string | null };

/** Files count from 0. */
export type FileFailure = Failure & { file: number };

const MOST_LINES = 200;
const OVERLONG_LINE = /^(.{1000}).[^]*/su;

/** A blank line and a file's name. */
const HEADING_LINES = 2;

/** The likeliest first, whichever file it is in. */
export const failuresOfFiles = (files: EncodedText[]): FileFailure[] =>
  files
    .flatMap((each, file) => findFailures(textOf(each)).map((failure) => ({ ...failure, file })))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_FAILURES);

/** What was drawn last on the line, without colours or controls. */
function plainLine(line: string): string {
  const drawn = lastDrawing(withoutEscapes(line)).trimEnd();
  const plain = drawn.replace(/[^\P{Cc}\t]/gu, "");
  return plain.replace(OVERLONG_LINE, "$1…");
}

/** A passage that is too long keeps the lines around its own. */
function numberedPassage(file: EncodedText, failure: Failure, most: number): string {
  const { line, firstLine, lastLine } = failure;
  const first = Math.max(firstLine, Math.min(line - Math.floor(most / 2), lastLine - most + 1));
  const last = Math.min(lastLine, first + most - 1);
  const bytes = chosenLines(file, { kind: "lines", first, last });
  return textOf({ bytes, charset: file.charset })
    .split("\n", last - first + 1)
    .map((text, index) => `${first + index}:${plainLine(text)}\n`)
    .join("");
}

/** Each failure's lines with their numbers, and its file's name if there are several. */
export function* failurePassages(files: NamedText[]): Generator<string> {
  const failures = failuresOfFiles(files);
  const share = Math.floor(MOST_LINES / failures.length) - HEADING_LINES;
  for (const [index, failure] of failures.entries()) {
    const file = files[failure.file] as NamedText;
    if (files.length > 1 && failure.file !== failures[index - 1]?.file)
      yield fileHeading(file.name, index);
    else if (index > 0) yield "--\n";
    yield numberedPassage(file, failure, share);
  }
}
