import { useSyncExternalStore } from "react";
import { entryState } from "@/components/reader/entry-state";

// `?view=source` holds for every file of the page. Only the browser reads it, since the first HTML
// is the source either way.

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("popstate", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("popstate", listener);
  };
}

export const asksForSource = (): boolean =>
  new URLSearchParams(location.search).get("view") === "source";

/** Undefined in the first HTML. */
export const useAsksForSource = (): boolean | undefined =>
  useSyncExternalStore(subscribe, asksForSource, () => undefined);

/** Adds nothing to the history. */
export function askForSource(isWanted: boolean): void {
  const url = new URL(location.href);
  if (isWanted) url.searchParams.set("view", "source");
  else url.searchParams.delete("view");
  history.replaceState(entryState(), "", url);
  for (const listener of listeners) listener();
}
