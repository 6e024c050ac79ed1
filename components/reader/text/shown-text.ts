import type { TextDocument } from "./text-document";

/** A document, and the way it is being read. */
export type ShownText = {
  document: TextDocument;
  asTerminal: boolean;
  /** What to highlight it as, if anything. */
  language?: string;
};
