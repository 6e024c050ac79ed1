import { useSyncExternalStore } from "react";
import { entryState } from "@/components/reader/address/entry-state";
import { watchAddress } from "@/components/reader/address/watch-address";

// `?view=source` holds for every file of the page. Only the browser reads it, since the first HTML
// is the source either way.

const { subscribe, announce } = watchAddress("popstate");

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
  announce();
}
