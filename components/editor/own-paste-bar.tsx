"use client";

import { type ReactNode, useEffect, useState } from "react";
import { readStored } from "./browser-storage";

/** Shows nothing, and loads nothing more, unless this browser made the paste. */
export function OwnPasteBar({ pasteKey }: { pasteKey: string }): ReactNode {
  const [bar, setBar] = useState<ReactNode>();
  useEffect(() => {
    if (!readStored("localStorage", `paste:${pasteKey}`)) return;
  }, [pasteKey, setBar]);
  return bar;
}
