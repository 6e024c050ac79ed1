import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import type { PlainProps } from "@/app/[key]/plain-paste";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Body, DATA_ID } from "./body";

export function hydrate(Reader: PlainProps["Reader"]): void {
  performance.mark("hydrating");
  const paste = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "") as PasteView;
  // In a transition, React gives way to scrolling while it works.
  startTransition(() => void hydrateRoot(document.body, <Body {...{ paste, Reader }} />));
}
