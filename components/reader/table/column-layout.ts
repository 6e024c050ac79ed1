import type { Column } from "./table";
import { slotsOf } from "./windows";

/** All in characters. A longer line wraps, so no cell is ever cut off. */
const WIDEST = { wrapped: 48, unwrapped: 1000, table: 1_000_000 };
/** The padding, and the arrow of a sorted column. */
const AROUND = 5;
/** With more columns than this, only those near the screen are in the page. */
const MOST_DRAWN = 40;
const MARGIN = 4;

/** A column to draw, and the width of those left out just before it. */
type ColumnSlot = { index: number; width: number; gap: number };

/** Where each column starts, and then where the last ends. `room` is the width of the screen. */
export function columnEdges(columns: Column[], wrap: boolean, room: number): number[] {
  const widest = wrap
    ? Math.max(AROUND, Math.min(WIDEST.wrapped, Math.floor(room) - AROUND))
    : Math.min(WIDEST.unwrapped, Math.floor(WIDEST.table / columns.length));
  let edge = 0;
  return [
    0,
    ...columns.map(({ width }) => (edge += Math.min(Math.max(width, 3), widest) + AROUND)),
  ];
}

export function columnSlots(
  edges: number[],
  left: number,
  room: number,
  held: number[],
): ColumnSlot[] {
  const all = { from: 0, until: edges.length - 1 };
  const columnAt = (offset: number): number => edges.findLastIndex((edge) => edge <= offset);
  const near = { from: columnAt(left) - MARGIN, until: columnAt(left + room) + MARGIN };
  const between = (from: number, until: number): number => (edges[until] ?? 0) - (edges[from] ?? 0);
  return slotsOf(all, all.until > MOST_DRAWN ? near : all, held).map(({ index, skipped }) => ({
    index,
    width: between(index, index + 1),
    gap: between(index - skipped, index),
  }));
}
