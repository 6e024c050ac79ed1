"use client";

import { useWindowEvent } from "@/components/ui/use-window-event";

/** Back must not bring the page up from the browser's memory: its text may have been destroyed since. */
export function ReloadOnReturn(): undefined {
  useWindowEvent("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.body.style.display = "none";
    location.reload();
  });
}
