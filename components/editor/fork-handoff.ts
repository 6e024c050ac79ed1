import { createContext } from "react";
import type { Visibility } from "@/lib/pastes/options";
import type { Picture } from "@/lib/text/picture-type";

export type Fork = {
  title: string | null;
  /** Of the original. */
  visibility: Visibility;
  files: {
    name: string | null;
    language: string | null;
    charset: string;
    image?: Picture;
    bytes: Uint8Array<ArrayBuffer>;
  }[];
};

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
