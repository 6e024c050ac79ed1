import { concatBytes } from "@noble/hashes/utils.js";
import { textPiecesOf } from "@/lib/text/decode";
import { fileHeading } from "@/lib/text/file-heading";
import { failurePassages, type NamedText } from "./failure-passages";
import { type Grep, grep } from "./grep";
import { chosenLines, type LineChoice } from "./line-span";

export type Excerpt = LineChoice | Grep | { kind: "errors" };

export type ExcerptText = { bytes: Uint8Array<ArrayBuffer>; charset: string };

export const isLineChoice = (excerpt: Excerpt): excerpt is LineChoice =>
  excerpt.kind === "lines" || excerpt.kind === "tail";

/** Among several files, each that has something to show stands under its name. */
function* linesOfEach(files: NamedText[], choice: LineChoice | Grep): Generator<string> {
  let shown = 0;
  for (const file of files) {
    let needsHeading = files.length > 1;
    const pieces = isLineChoice(choice)
      ? textPiecesOf({ bytes: chosenLines(file, choice), charset: file.charset })
      : grep(file, choice);
    for (const piece of pieces) {
      if (needsHeading) yield fileHeading(file.name, shown++);
      needsHeading = false;
      yield piece;
    }
  }
}

function encodeUpTo(pieces: Iterable<string>, mostBytes: number): ExcerptText | undefined {
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const piece of pieces) {
    const chunk = encoder.encode(piece);
    size += chunk.length;
    if (size > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return { bytes: concatBytes(...chunks) as Uint8Array<ArrayBuffer>, charset: "utf-8" };
}

/**
 * One file's lines keep their bytes, and all else is UTF-8. Line numbers can make that far longer
 * than the files, so it is undefined if it would pass `mostBytes`.
 */
export function excerptOf(
  files: NamedText[],
  excerpt: Excerpt,
  mostBytes: number,
): ExcerptText | undefined {
  const [file] = files;
  if (file && files.length === 1 && isLineChoice(excerpt))
    return { bytes: new Uint8Array(chosenLines(file, excerpt)), charset: file.charset };
  const pieces = excerpt.kind === "errors" ? failurePassages(files) : linesOfEach(files, excerpt);
  return encodeUpTo(pieces, mostBytes);
}
