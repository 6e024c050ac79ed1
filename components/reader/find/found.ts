import type { SetStateAction } from "react";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { Block } from "@/components/reader/text/blocks";
import type { LineSet, ShownText } from "@/components/reader/text/shown-text";
import type { Spans } from "./scan";

/** The matches in one block. */
export type Hit = {
  file: number;
  block: number;
  /** Those that start in it, by the line's number and the place in the block's row. */
  spans: Spans;
  /** How many start in earlier blocks. */
  before: number;
  /** The end of one that began in an earlier block, on the same line. */
  tail?: { line: number; end: number };
};

/** Not the block itself, since the last one is made anew when its text grows. */
export const hitKey = ({ document }: Pick<ShownText, "document">, { index }: Block): string =>
  `${document.id}:${index}`;

/** What a search leaves for the text to show. */
export type Found = {
  /** In the order of the text, by `hitKey`. */
  hits: Map<string, Hit>;
  total: number;
  /** How many blocks of the last file can no longer change, should it grow. */
  settled: number;
  /** Only the lines that a filter by level left were searched. */
  byLevel: boolean;
  /** How many files were searched as their views show them. */
  inViews: number;
  /** For each file, the matching lines and their context, if no others are to be shown. */
  only?: LineSet[];
};

/** What to mark, and where to go. */
export type OnFound = (found?: Found, spot?: SetStateAction<Spot | undefined>) => void;
