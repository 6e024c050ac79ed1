import { countShown, type Hiding, linesOfBlock, linesOfRow } from "./hiding";
import type { Row } from "./rows";
import { rowsOf, type ShownText } from "./shown-text";

/** A place in a row of a block. */
type Position = { block: number; line: number; offset: number };

export const elementOf = (node?: Node | null): Element | null | undefined =>
  node instanceof Element ? node : node?.parentElement;

function positionOf(text: Element, node: Node, offset: number): Position | undefined {
  const block = elementOf(node)?.closest<HTMLElement>("[data-block]");
  if (!block || !text.contains(block)) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  const rows = [...block.querySelectorAll<HTMLElement>("[data-line]")];
  const row = rows.findLast((each) => before.isPointInRange(each, 0));
  if (row) before.setStart(row, 0);
  const line = Number(row?.dataset.line ?? 0);
  return { block: Number(block.dataset.block), line, offset: before.toString().length };
}

/** No selection can take in a final line break or what is folded below it, but one of all else means them too. */
function coversAllRows(range: Range, text: Element): boolean {
  const rows = text.querySelectorAll("[data-line]:not([data-folded])");
  const [first, last] = [rows[0], rows[rows.length - 1]];
  if (!first || !last) return false;
  const [before, after] = [new Range(), new Range()];
  before.setEnd(range.startContainer, range.startOffset);
  before.setStart(first, 0);
  after.setStart(range.endContainer, range.endOffset);
  after.setEnd(last, last.childNodes.length);
  return before.toString() === "" && ["", "\n"].includes(after.toString());
}

/** How much of a block's text lies before the position. */
function lengthBefore(rows: Row[], { line, offset }: Position): number {
  const earlier = rows.filter((row) => row.line < line);
  return earlier.reduce((length, { text }) => length + text.length, offset);
}

/**
 * The part of a file that a selection covers. It is read from the text, not from the page, which
 * holds no folded lines, and only the blocks near the screen and the selection's two ends.
 */
export function selectedText(
  range: Range,
  text: Element,
  shown: ShownText,
  filter?: Hiding,
): string {
  const { blocks } = shown.document.snapshot();
  const covered = [...text.querySelectorAll<HTMLElement>("[data-block]")]
    .filter((block) => range.intersectsNode(block))
    .map(({ dataset }) => Number(dataset.block));
  const isAll = coversAllRows(range, text);
  const start = isAll ? undefined : positionOf(text, range.startContainer, range.startOffset);
  const end = isAll ? undefined : positionOf(text, range.endContainer, range.endOffset);
  const first = start?.block ?? covered[0];
  const reachesEnd = isAll || !text.contains(range.endContainer);
  const last = reachesEnd ? blocks.length - 1 : (end?.block ?? covered.at(-1));
  if (first === undefined || last === undefined) return "";

  const parts = blocks.slice(first, last + 1).map((block) => {
    const next = blocks[block.index + 1];
    const lines = linesOfBlock(block, next, shown.asTerminal);
    return rowsOf(shown, block, next).filter(
      (_, at, rows) => countShown(linesOfRow(rows, at, lines), filter) > 0,
    );
  });
  const texts = parts.map((rows) => rows.map((row) => row.text).join(""));
  const spanned = texts.join("");
  const skipped = start ? lengthBefore(parts[0] ?? [], start) : 0;
  const taken = end ? lengthBefore(parts.at(-1) ?? [], end) : Infinity;
  const unselected = Math.max(0, (texts.at(-1)?.length ?? 0) - taken);
  return spanned.slice(skipped, spanned.length - unselected);
}
