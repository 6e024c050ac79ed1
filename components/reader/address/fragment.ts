import { useSyncExternalStore } from "react";
import { entryState } from "./entry-state";
import { watchAddress } from "./watch-address";

// A link's fragment is an anchor and then settings, as in `#L12&find=timeout`. Unlike a query it
// reaches no server, so what a reader looks for is in no log and takes no place in a cache.

const { subscribe, announce } = watchAddress("hashchange");

export const subscribeToFragment = subscribe;

export function readFragment(): { anchor: string; settings: URLSearchParams } {
  const parts = location.hash.slice(1).split("&");
  const anchor = parts[0]?.includes("=") ? "" : (parts.shift() ?? "");
  return { anchor, settings: new URLSearchParams(parts.join("&")) };
}

/** Adds nothing to the history. An empty anchor or setting is removed. */
export function changeFragment({ anchor, ...changes }: Record<string, string>): void {
  const before = readFragment();
  for (const [name, value] of Object.entries(changes)) {
    if (value) before.settings.set(name, value);
    else before.settings.delete(name);
  }
  const parts = [anchor ?? before.anchor, before.settings.toString()].filter(Boolean);
  const fragment = parts.length > 0 ? `#${parts.join("&")}` : "";
  history.replaceState(entryState(), "", location.pathname + location.search + fragment);
  announce();
}

/** Empty where the link has none, and in the first HTML. */
export const useFragmentSetting = (name: string): string =>
  useSyncExternalStore(
    subscribe,
    () => readFragment().settings.get(name) ?? "",
    () => "",
  );
