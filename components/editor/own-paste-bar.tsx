"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ownPaste, takeArrival } from "./own-pastes";

/** Shows nothing, and loads nothing more, unless this browser made the paste. */
export function OwnPasteBar({ pasteKey }: { pasteKey: string }): ReactNode {
  const [bar, setBar] = useState<ReactNode>();
  useEffect(() => {
    const paste = ownPaste(pasteKey);
    if (!paste) return;
    const copied = takeArrival(pasteKey);
    void import("./own-paste-notice").then(({ OwnPasteNotice }) =>
      setBar(<OwnPasteNotice paste={paste} copiedOnArrival={copied} />),
    );
  }, [pasteKey]);
  return bar;
}
