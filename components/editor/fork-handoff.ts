import { createContext } from "react";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import type { Visibility } from "@/lib/pastes/options";

/** The files of the original, and how that is kept. */
export type Fork = ClearPaste & { visibility: Visibility; encrypted?: boolean };

// A revealed or unlocked paste cannot be fetched again, and must not touch the browser's storage.
let offered: Fork | undefined;

/** Shows the editor within the paste's own page, since a page load would forget the offer. */
export const OpenEditor = createContext<(() => void) | undefined>(undefined);

export function offerFork(fork: Fork): void {
  offered = fork;
}

export function takeFork(): Fork | undefined {
  const fork = offered;
  offered = undefined;
  return fork;
}
