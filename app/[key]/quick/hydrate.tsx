import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Body, DATA_ID } from "./body";

performance.mark("hydrating");
const paste = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "") as PasteView;

// In a transition, React gives way to scrolling while it works.
startTransition(() => void hydrateRoot(document.body, <Body paste={paste} />));
