"use client";

import { createContext, type ReactNode, use } from "react";
import type { EditorContent, EditorOptions } from "@/lib/web/editor/editor-content";
import styles from "./options.module.css";

/** The chosen name of whoever is at the form, if the paste is theirs to sign. */
export const SignerName = createContext<string | null | undefined>(undefined);

type Props = { content: EditorContent; onChange: (change: Partial<EditorOptions>) => void };

export function Signature({ content: { signed, visibility }, onChange }: Props): ReactNode {
  const name = use(SignerName);
  // A team's paste always shows its author.
  if (!name || visibility === "team") return <input type="hidden" name="signed" value={signed} />;
  return (
    <label className={styles.tick} title={`Readers see “${name}”`}>
      <input
        type="checkbox"
        name="signed"
        value="true"
        checked={signed === "true"}
        onChange={({ target }) => onChange({ signed: String(target.checked) })}
      />
      Show my name
    </label>
  );
}
