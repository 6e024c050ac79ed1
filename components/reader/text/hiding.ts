import { type Block, lastLineOf } from "./blocks";
import type { Row } from "./rows";
import type { LineSet } from "./shown-text";

/** Lines that are left off the screen. Folded ones are still copied and printed; filtered ones are not. */
export type Hiding = { by: "fold" | "filter"; hides: (line: number) => boolean };

/** From one line up to, but not including, another. */
export type LineSpan = { from: number; until: number };

/** A line that the reader was sent to is shown all the same. */
export const filterOf = (kept: LineSet, sentTo?: number): Hiding => ({
  by: "filter",
  hides: (line) => !kept[line] && line !== sentTo,
});

export function countShown({ from, until }: LineSpan, hiding?: Hiding): number {
  let count = 0;
  for (let line = from; line < until; line++) if (!hiding?.hides(line)) count++;
  return count;
}

/** The lines whose rows a block shows. A block that redraws earlier lines takes them over. */
export function linesOfBlock(block: Block, next: Block | undefined, asTerminal: boolean): LineSpan {
  const redrawnBy = (each?: Block): number | undefined =>
    asTerminal ? each?.inherited?.lines[0]?.line : undefined;
  const until = next ? block.nextLine + Number(next.continues) : lastLineOf(block) + 1;
  return {
    from: redrawnBy(block) ?? block.firstLine,
    until: redrawnBy(next) ?? until,
  };
}

/** A row also stands for the lines after it that a terminal drew over, which have none of their own. */
export function linesOfRow(rows: Row[], at: number, block: LineSpan): LineSpan {
  const from = rows[at]?.line ?? block.from;
  return { from, until: Math.max(from + 1, rows[at + 1]?.line ?? block.until) };
}
