import { useState } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { pastedFiles } from "./pasted-files";

const holdsFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes("Files") ?? false;

/**
 * Takes files that are pasted or dropped anywhere, since a near miss would replace the page. It
 * hears of them before a text box, which would take them for text. True while some hover.
 */
export function useBroughtFiles(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  function onDrag(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop") onFiles([...(event.dataTransfer?.files ?? [])]);
  }
  function onPaste(event: ClipboardEvent): void {
    const files = event.clipboardData ? pastedFiles(event.clipboardData) : [];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(files);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("dragleave", onDrag);
  useWindowEvent("drop", onDrag, "capture");
  useWindowEvent("paste", onPaste, "capture");
  return hovering;
}
