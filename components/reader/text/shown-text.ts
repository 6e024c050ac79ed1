import type { Block } from "./blocks";
import type { Row } from "./rows";
import type { TextDocument } from "./text-document";

/** For each line, by its number: 1 if it is in the set. */
export type LineSet = Uint8Array;

/** A document, and the way it is being read. */
export type ShownText = {
  document: TextDocument;
  asTerminal: boolean;
  /** What to highlight it as, if anything. */
  language?: string;
  /** Puts a whole line in other words. */
  reword?: (row: Row) => Row;
  /** The lines that a filter has left. Find looks at no others. */
  only?: LineSet;
  /** What a view shows in its place. Find searches that, unless it is to pick lines. */
  inView?: TextDocument;
};

export function rowsOf(
  { document, asTerminal, reword }: ShownText,
  block: Block,
  next?: Block,
): Row[] {
  const rows = document.rowsOf(block, asTerminal, next);
  return reword ? rows.map(reword) : rows;
}
