import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False until the page's scripts have started, and so can answer a click. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
