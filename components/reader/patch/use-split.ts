import { useSyncExternalStore } from "react";

const STORED_AS = "offcut:patches";
const WIDE = "(width >= 60rem)";

const listeners = new Set<() => void>();
let chosen: string | undefined;

function subscribe(listener: () => void): () => void {
  const screen = matchMedia(WIDE);
  listeners.add(listener);
  screen.addEventListener("change", listener);
  return () => {
    listeners.delete(listener);
    screen.removeEventListener("change", listener);
  };
}

function isSplit(): boolean {
  try {
    chosen ??= localStorage.getItem(STORED_AS) ?? "split";
  } catch {
    // Storage can be switched off.
  }
  return chosen !== "unified" && matchMedia(WIDE).matches;
}

export function chooseSplit(isWanted: boolean): void {
  chosen = isWanted ? "split" : "unified";
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(STORED_AS, chosen);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** Whether patches are shown side by side: on a wide screen, unless the reader chose otherwise. */
export const useSplit = (): boolean => useSyncExternalStore(subscribe, isSplit, () => false);
