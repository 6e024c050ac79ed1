import type { Element, Properties, Root, RootContent } from "hast";
import { visit } from "unist-util-visit";

// Some things take a browser a time that grows with their square, however few nodes they are.

/** A browser lays out every cell that one spans. */
const WIDEST_SPAN = 100;
/** What costs as much as one node: a table's rows times its columns, and a paragraph's length squared. */
const IN_NODE = { grid: 5, shaping: 20_000 };

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
/** All but marks, and the joining scripts of South and South-East Asia. */
const SIMPLY_SHAPED = /[^\p{M}\u0900-\u1CFF]+/gu;
/** It runs the way of the letter before it. */
const AFTER_LATIN = /(?<=[a-z])[\t\n -~]+/gi;
const PARAGRAPH = /^(p|h\d|li|dt|dd|td|th|pre|div)$/;

/** A span of 0 reaches to the table's end. */
export const spanOf = (value: Properties[string]): number =>
  Math.min(Math.max(Number.parseInt(String(value ?? 1), 10), 0) || WIDEST_SPAN, WIDEST_SPAN);

function gridsIn(tree: Root): number {
  let total = 0;
  visit(tree, { tagName: "table" }, (table: Element) => {
    let [rows, columns] = [0, 0];
    visit(table, { tagName: "tr" }, ({ children }: Element) => {
      const areas = children.map((cell) =>
        cell.type === "element"
          ? spanOf(cell.properties.colSpan) * spanOf(cell.properties.rowSpan)
          : 0,
      );
      rows++;
      columns = Math.max(
        columns,
        areas.reduce((sum, area) => sum + area, 0),
      );
    });
    total += rows * columns;
  });
  return total;
}

/** The sum of the squares of the paragraphs' lengths, in what is slow to shape. */
function shapingIn(node: Root | RootContent): number {
  let [total, text, isTurned] = [0, "", false];
  function endParagraph(): void {
    const isMixed = isTurned || RIGHT_TO_LEFT.test(text);
    total += text.replace(isMixed ? AFTER_LATIN : SIMPLY_SHAPED, "").length ** 2;
    [text, isTurned] = ["", false];
  }
  function walk(each: Root | RootContent, isInTurned: boolean): void {
    if (each.type === "text") [text, isTurned] = [text + each.value, isTurned || isInTurned];
    if (!("children" in each)) return;
    const { dir, alt, src } = "properties" in each ? each.properties : {};
    const isParagraph = "tagName" in each && PARAGRAPH.test(each.tagName);
    if (isParagraph) endParagraph();
    // An image may be shown as its description.
    text += String(alt || src || "");
    for (const child of each.children) walk(child, isInTurned || /rtl/i.test(String(dir)));
    if (isParagraph) endParagraph();
  }
  walk(node, false);
  endParagraph();
  return total;
}

/** In nodes, beyond those that the tree has. */
export const layoutCost = (tree: Root): number =>
  gridsIn(tree) / IN_NODE.grid + shapingIn(tree) / IN_NODE.shaping;
