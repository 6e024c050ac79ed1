import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import type { PlainProps } from "@/app/[key]/plain-paste";
import { Body, DATA_ID } from "./body";

export function hydrate(Reader: PlainProps["Reader"]): void {
  performance.mark("hydrating");
  const data = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "") as Omit<
    PlainProps,
    "Reader"
  >;
  // In a transition, React gives way to scrolling while it works.
  startTransition(() => void hydrateRoot(document.body, <Body {...data} Reader={Reader} />));
}
