import { elementOf } from "@/components/reader/text/selected-text";
import { lineAt, type Patch } from "./patch";
import { isOnSide, type Side } from "./rows";

/** The side that the selection was begun on. */
export function selectedSide(rows: Element | null): Side | undefined {
  const cell = elementOf(getSelection()?.anchorNode)?.closest<HTMLElement>("[data-side]");
  return cell && rows?.contains(cell) ? (cell.dataset.side as Side) : undefined;
}

/** How far into its line a cell's text reaches, up to a point of the page. */
function offsetIn(cell: HTMLElement, node: Node, offset: number): number {
  const before = new Range();
  before.selectNodeContents(cell);
  if (cell.contains(node)) before.setEnd(node, offset);
  else if (before.comparePoint(node, offset) < 0) before.collapse(true);
  return Number(cell.dataset.offset ?? 0) + before.toString().length;
}

/**
 * What a selection spans, read from the patch since few of its rows are in the page. Begun on one
 * side, it is that version's code without signs. Otherwise it is the source's lines.
 */
export function selectedPatch(patch: Patch, rows: Element, range: Range): string {
  const side = selectedSide(rows);
  const cells = [
    ...rows.querySelectorAll<HTMLElement>(side ? `[data-side="${side}"]` : "[data-cell]"),
  ]
    .filter((cell) => range.intersectsNode(cell))
    .toSorted((a, b) => Number(a.dataset.cell) - Number(b.dataset.cell));
  const [first, last] = [cells[0], cells.at(-1)];
  const isHeading = (cell: HTMLElement): boolean => !cell.dataset.kind;
  if (!first || !last || (first === last && isHeading(first))) return range.toString();

  const from = Number(first.dataset.cell);
  const start = isHeading(first) ? 0 : offsetIn(first, range.startContainer, range.startOffset);
  let to = Number(last.dataset.cell);
  let reached = offsetIn(last, range.endContainer, range.endOffset);
  if (isHeading(last) && reached > 0) {
    to = Math.max(to, (patch.files.find(({ line }) => line === to)?.bodyLine ?? 0) - 1);
    reached = Infinity;
  }
  // No selection takes in the last line break, without which a patch does not apply.
  const isToEnd = !side && from < to && to === patch.count && reached >= lineAt(patch, to).length;
  const until = to + (isToEnd ? 2 : 1);

  const lines: string[] = [];
  for (let line = from; line < until; line++) {
    if (side && !isOnSide(patch.kinds[line], side)) continue;
    const skipped = Math.max(line === from ? start : 0, side ? 1 : 0);
    lines.push(lineAt(patch, line).slice(skipped, line === to ? reached : undefined));
  }
  return lines.join("\n");
}
