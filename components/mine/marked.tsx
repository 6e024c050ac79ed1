import type { ReactNode } from "react";
import { markedParts } from "@/lib/text/search/marks";
import styles from "./rows.module.css";

export const isMarked = (text: string, query: string): boolean =>
  markedParts(text, query).some(({ marked }) => marked);

/** A text with the terms of a search marked in it. */
export function Marked({ text, query }: { text: string; query: string }): ReactNode {
  return markedParts(text, query).map((part, index) =>
    part.marked ? (
      <mark key={index} className={styles.mark}>
        {part.text}
      </mark>
    ) : (
      part.text
    ),
  );
}
