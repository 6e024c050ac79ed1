"use client";

import { useEffect } from "react";

/** Back must not bring the page up from the browser's memory: its text may have been destroyed since. */
export function ReloadOnReturn(): undefined {
  useEffect(() => {
    function onPageShow({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      document.body.style.display = "none";
      location.reload();
    }
    window.addEventListener("pageshow", onPageShow);
    return () => window.removeEventListener("pageshow", onPageShow);
  }, []);
}
