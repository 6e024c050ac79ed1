import type { ShownText } from "./shown-text";

type Position = { block: number; offset: number };

function positionOf(text: Element, node: Node, offset: number): Position | undefined {
  const element = node instanceof Element ? node : node.parentElement;
  const block = element?.closest<HTMLElement>("[data-block]");
  if (!block || !text.contains(block)) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  return { block: Number(block.dataset.block), offset: before.toString().length };
}

/**
 * The part of a file that a selection covers. It is read from the text, not from the page, which
 * holds only the blocks near the screen and the selection's two ends.
 */
export function selectedText(
  range: Range,
  text: Element,
  { document, asTerminal }: ShownText,
): string {
  const present = [...text.querySelectorAll<HTMLElement>("[data-block]")];
  const covered = present
    .filter((block) => range.intersectsNode(block))
    .map(({ dataset }) => Number(dataset.block));
  const start = positionOf(text, range.startContainer, range.startOffset) ?? {
    block: covered[0],
    offset: 0,
  };
  const end = positionOf(text, range.endContainer, range.endOffset) ?? {
    block: covered.at(-1),
    offset: Infinity,
  };
  if (start.block === undefined || end.block === undefined) return "";

  const { blocks } = document.snapshot();
  const parts = blocks.slice(start.block, end.block + 1).map((block) =>
    document
      .rowsOf(block, asTerminal)
      .map((row) => row.text)
      .join(""),
  );
  const spanned = parts.join("");
  const unselected = Math.max(0, (parts.at(-1)?.length ?? 0) - end.offset);
  // No selection can take in a file's final line break, but one of everything else means it too.
  const isAll =
    parts.length === blocks.length &&
    start.offset === 0 &&
    unselected === 1 &&
    spanned.endsWith("\n");
  return isAll ? spanned : spanned.slice(start.offset, spanned.length - unselected);
}
