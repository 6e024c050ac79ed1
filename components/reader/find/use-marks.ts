import type { Block } from "@/components/reader/text/blocks";
import type { Mark } from "@/components/reader/text/pieces";
import type { Row } from "@/components/reader/text/rows";
import type { Found } from "./found";
import { matchesIn } from "./search";

/** A search for one letter can match thousands of times in a block. */
const MOST_MARKS = 400;

type Marked = { file: number; block: Block; next?: Block; rows: Row[]; currentMatch?: number };

/** What to mark in a block's rows, by each row's place among them. */
export function useMarks(
  found: Found | undefined,
  { next, rows, currentMatch }: Marked,
): Map<number, Mark[]> {
  const marks = new Map<number, Mark[]>();
  const matches = found ? matchesIn(rows, next, found.query) : [];
  for (const [nth, { row, start, end }] of matches.entries()) {
    if (Math.abs(nth - (currentMatch ?? 0)) > MOST_MARKS) continue;
    marks.set(row, [...(marks.get(row) ?? []), { start, end, current: nth === currentMatch }]);
  }
  return marks;
}
