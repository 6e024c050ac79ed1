import type { LineSet } from "@/components/reader/text/shown-text";

/** What a search leaves for the text to show. */
export type Found = {
  query: string;
  /** For each file, the matching lines and their context, if no others are to be shown. */
  only?: LineSet[];
};
