import { useEffect } from "react";
import { selectedText } from "./text/selected-text";
import type { ShownText } from "./text/shown-text";

/** Makes a copied selection exactly the text that it spans, the parts far off the screen included. */
export function useTextCopy(texts: ShownText[]): void {
  useEffect(() => {
    function onCopy(event: ClipboardEvent): void {
      const selection = getSelection();
      if (!selection || selection.isCollapsed || document.activeElement?.matches("input, textarea"))
        return;
      const range = selection.getRangeAt(0);
      const parts = texts.flatMap((shown, file) => {
        const element = document.querySelector(`[data-file="${file}"]`);
        return element && range.intersectsNode(element) ? selectedText(range, element, shown) : [];
      });
      if (parts.length === 0) return;
      event.clipboardData?.setData("text/plain", parts.join("\n"));
      event.preventDefault();
    }
    document.addEventListener("copy", onCopy);
    return () => document.removeEventListener("copy", onCopy);
  }, [texts]);
}
