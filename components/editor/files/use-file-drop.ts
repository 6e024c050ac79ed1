import { useState } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";

const holdsFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes("Files") ?? false;

/** Takes files dropped anywhere, since a near miss would replace the page. True while some hover. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  function onDrag(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop") onFiles([...(event.dataTransfer?.files ?? [])]);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("dragleave", onDrag);
  useWindowEvent("drop", onDrag);
  return hovering;
}
