import type { Element } from "hast";
import { adaptCodeBlock, adaptInlineCode } from "./adapt-code";
import { adaptImage, adaptLink } from "./adapt-links";
import { adaptAlert } from "./alerts";
import { setDirection } from "./direction";
import { spanOf } from "./layout-cost";

const BLOCK = /^(p|h\d|ul|ol|li|dl|dt|dd|blockquote|pre|table|tr|hr|div|details|summary|figure)$/;
const HOLDS_NO_TEXT = /^(table|thead|tbody|tfoot|tr)$/;

/** Makes a sanitised element fit to stand inside the reader's page. */
export function adaptElement(element: Element, idPrefix: string): void {
  const { tagName, position } = element;
  setDirection(element);
  if (tagName === "img") adaptImage(element);
  if (element.tagName === "a") adaptLink(element);
  if (tagName === "pre") adaptCodeBlock(element);
  if (tagName === "code") adaptInlineCode(element);
  if (tagName === "blockquote") adaptAlert(element);
  if (HOLDS_NO_TEXT.test(tagName))
    element.children = element.children.filter(({ type }) => type === "element");
  // The paste's title is the page's only first-level heading.
  if (/^h[1-6]$/.test(tagName)) {
    element.tagName = `h${Math.min(Number(tagName[1]) + 1, 6)}`;
  }

  const { properties } = element;
  delete properties.className;
  if (properties.id) properties.dataAnchor = String(properties.id).slice(idPrefix.length);
  if (tagName === "input") properties.ariaLabel = properties.checked ? "Done" : "To do";
  for (const span of ["colSpan", "rowSpan"])
    if (span in properties) properties[span] = spanOf(properties[span]);
  // It may scroll sideways, which the keyboard must be able to do too.
  if (tagName === "table") properties.tabIndex = 0;
  if (position && BLOCK.test(tagName)) {
    const { start, end } = position;
    properties.dataFrom = start.line;
    properties.dataTo = Math.max(start.line, end.column === 1 ? end.line - 1 : end.line);
  }
}
