import { countOf } from "@/lib/text/count-of";
import { type EncodedText, wholeLinesOf } from "@/lib/text/decode";
import { withoutEscapes } from "@/lib/text/escapes";
import { type LineEnd, lineEndOf } from "@/lib/text/line-end";
import { fold } from "./fold";

/** All that a paste is found by. Its labels are its title, names and tags. */
export type Searchable = { labels: string[]; files: EncodedText[] };

export const bytesIn = ({ files }: Pick<Searchable, "files">): number =>
  files.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** Whole lines of a file, as they are shown and as they are compared. */
export type Passage = {
  file: number;
  firstLine: number;
  lineEnd: LineEnd;
  shown: string;
  folded: string;
};

/** A few at a time, so that a search can stop at the first line that will do. */
export function* passagesOf({ files }: Searchable): Generator<Passage> {
  for (const [file, stored] of files.entries()) {
    let firstLine = 1;
    let lineEnd: LineEnd | undefined;
    for (const lines of wholeLinesOf(stored)) {
      lineEnd ??= lineEndOf(lines);
      const shown = withoutEscapes(lineEnd === "\r" ? lines.replaceAll("\r", "\n") : lines);
      yield { file, firstLine, lineEnd, shown, folded: fold(shown) };
      firstLine += countOf("\n", shown);
    }
  }
}

export const foldedLabels = ({ labels }: Searchable): string => fold(labels.join("\n"));
