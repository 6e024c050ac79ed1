import { textOf } from "@/lib/text/decode";
import { withoutEscapes } from "@/lib/text/escapes";
import { withLineFeeds } from "@/lib/text/line-end";
import { fold } from "./fold";

const PASSAGE_LENGTH = 32 * 1024;

/** All that a paste is found by. */
export type Searchable = {
  /** Its title, names and tags. */
  labels: string[];
  files: { bytes: Uint8Array; charset: string }[];
};

/** Whole lines of a file, as they are shown and as they are compared. */
export type Passage = { file: number; shown: string; folded: string; firstLine: () => number };

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** A piece at a time, so that a search can stop at the first line that will do. */
export function* passagesOf({ files }: Searchable): Generator<Passage> {
  for (const [file, stored] of files.entries()) {
    const text = withLineFeeds(textOf(stored));
    for (let end = 0; end < text.length;) {
      const start = end;
      end = text.indexOf("\n", start + PASSAGE_LENGTH) + 1 || text.length;
      const shown = withoutEscapes(text.slice(start, end));
      yield { file, shown, folded: fold(shown), firstLine: () => lineAt(text, start) };
    }
  }
}

export const foldedLabels = ({ labels }: Searchable): string => fold(labels.join("\n"));
