import { elementOf } from "@/components/reader/text/selected-text";
import { copiedCells, forSpreadsheet, type Position } from "./copied-cells";
import { cellAt, type Table } from "./table";

/** Of the cell that holds the node. A row's number counts as its first cell. */
export function positionOf(frame: Element, node: Node | null | undefined): Position | undefined {
  const element = elementOf(node);
  const row = element?.closest<HTMLElement>("[data-place]");
  if (!row || !frame.contains(row)) return undefined;
  const column = element?.closest<HTMLElement>("[data-column]")?.dataset.column;
  return { place: Number(row.dataset.place), column: Number(column ?? 0) };
}

/** The part of a cell's text that lies in the range. */
function partIn(range: Range, cell: Element): Range {
  const part = new Range();
  part.selectNodeContents(cell.querySelector("[data-text]") ?? cell);
  if (range.compareBoundaryPoints(Range.START_TO_START, part) > 0)
    part.setStart(range.startContainer, range.startOffset);
  if (range.compareBoundaryPoints(Range.END_TO_END, part) < 0)
    part.setEnd(range.endContainer, range.endOffset);
  return part;
}

/** What a selection spans. It is read from the table, since the page holds only what is near the screen. */
export function selectedCells(
  range: Range,
  frame: Element,
  table: Table,
  order: Uint32Array,
): string {
  const touched = [...frame.querySelectorAll("[data-column]")].filter((cell) =>
    range.intersectsNode(cell),
  );
  // A drag often ends just inside the next cell.
  const isReached = (cell: Element): boolean =>
    partIn(range, cell).toString() !== "" ||
    !(cell.contains(range.startContainer) || cell.contains(range.endContainer));
  const [first, last] = [touched.find(isReached), touched.findLast(isReached)];
  const [from, to] = [positionOf(frame, first), positionOf(frame, last)];
  if (!first || !from || !to) return "";
  if (first !== last) return copiedCells(table, order, from, to);

  const part = partIn(range, first).toString();
  const isWhole = part === first.querySelector("[data-text]")?.textContent;
  return forSpreadsheet(isWhole ? cellAt(table, order[from.place] ?? 0, from.column).text : part);
}
