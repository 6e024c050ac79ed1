import { useSyncExternalStore } from "react";
import { splitAtSecret } from "@/lib/encryption/link";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** This page's fragment, with its `#`. Empty in the first HTML. */
export const useHash = (): string =>
  useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => "",
  );

/** The fragment if it holds an encrypted paste's secret, for a link to pass on. Otherwise empty. */
export const useSecretFragment = (): string => splitAtSecret(useHash()).fragment;
