import { type RefObject, useEffect } from "react";
import type { Hiding } from "./text/hiding";
import { selectedText } from "./text/selected-text";
import type { ShownText } from "./text/shown-text";
import { hasArrived } from "./text/text-document";

type Copier = (range: Range) => string;

const copiers = new WeakMap<Element, Copier>();

/** For a view that is not all in the page: says what a selection in it copies. The element has `data-file`. */
export function useCopier(
  ref: RefObject<Element | null>,
  copy: (range: Range, element: Element) => string,
): void {
  useEffect(() => {
    const element = ref.current;
    if (element) copiers.set(element, (range) => copy(range, element));
  });
}

/** Select All on a text that has not all arrived would copy its start, and look like the whole. */
function runsIntoUnloaded(range: Range, element: Element, { document }: ShownText): boolean {
  const lastRow = [...element.querySelectorAll("[data-line]")].at(-1);
  return !hasArrived(document.snapshot()) && lastRow !== undefined && range.intersectsNode(lastRow);
}

/** Makes a copied selection exactly the text that it spans, the parts far off the screen included. */
export function useTextCopy(
  texts: ShownText[],
  filters: (Hiding | undefined)[],
  tell: (notice: string) => void,
): void {
  useEffect(() => {
    function onCopy(event: ClipboardEvent): void {
      const selection = getSelection();
      if (!selection || selection.isCollapsed || document.activeElement?.matches("input, textarea"))
        return;
      // Firefox's selection can be in several pieces.
      const ranges = Array.from({ length: selection.rangeCount }, (_, n) =>
        selection.getRangeAt(n),
      );
      const spanned = texts.flatMap((shown, file) => {
        const element = document.querySelector(`[data-file="${file}"]`);
        if (!element) return [];
        return ranges
          .filter((range) => range.intersectsNode(element))
          .map((range) => [range, element, shown, filters[file]] as const);
      });
      if (spanned.length === 0) return;
      event.preventDefault();
      if (spanned.some(([range, element, shown]) => runsIntoUnloaded(range, element, shown)))
        return tell("Not copied: the text has not all loaded yet.");
      event.clipboardData?.setData(
        "text/plain",
        spanned
          .map((part) => copiers.get(part[1])?.(part[0]) ?? selectedText(...part))
          .filter(Boolean)
          .join("\n"),
      );
    }
    document.addEventListener("copy", onCopy);
    return () => document.removeEventListener("copy", onCopy);
  }, [texts, filters, tell]);
}
