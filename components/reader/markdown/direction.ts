import type { Element, ElementContent } from "hast";
import { directionOf } from "@/components/reader/text/direction";
import { invisibleLabel } from "@/components/reader/text/invisible";

const CODE = /^(pre|code)$/;
const PROSE = /^(p|h\d|ul|ol|blockquote|table|th|td)$/;

function firstDirection(node: ElementContent): ReturnType<typeof directionOf> {
  if (node.type === "text") return directionOf(node.value);
  if (node.type !== "element" || CODE.test(node.tagName)) return undefined;
  for (const child of node.children) {
    const direction = firstDirection(child);
    if (direction) return direction;
  }
  return undefined;
}

/** A block runs the way of its first letter outside code. Code runs left to right. */
export function setDirection(element: Element): void {
  if (CODE.test(element.tagName)) element.properties.dir = "ltr";
  else if (PROSE.test(element.tagName)) element.properties.dir = firstDirection(element);
}

/** Marks are common in prose, and just go. What turns a whole stretch round is shown as its code. */
export const withoutDirectionControls = (text: string): string =>
  text
    .replace(/[\u200E\u200F\u061C]/g, "")
    .replace(/\p{Bidi_Control}+/gu, (run) => `[${invisibleLabel(run)}]`);
