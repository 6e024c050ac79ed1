import type { ReactNode } from "react";
import styles from "@/components/editor/options.module.css";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { EditorContent, EditorOptions } from "@/lib/web/editor/editor-content";

/** Of a new paste. An edit has no say. */
export type EncryptionChoice = {
  /** Why whoever is at the form may not encrypt. */
  whyNot?: string;
  forksEncrypted?: boolean;
};

const NOTE_ID = "editor-encryption";

const PROTECTS =
  "Encrypted in your browser, so this site cannot read it. If you lose the link, the paste is lost.";
const NO_LONGER = "The original is encrypted. This fork is not, so this site can read it.";

type Props = { content: EditorContent; choice?: EncryptionChoice };

function noteOf({ content, choice: { whyNot, forksEncrypted } = {} }: Props): string | undefined {
  if (!content.encrypted) return forksEncrypted ? NO_LONGER : undefined;
  if (whyNot)
    return `The original is encrypted. ${whyNot} If you untick Encrypt, this site can read your fork.`;
  return content.tags ? `${PROTECTS} Tags are not encrypted.` : PROTECTS;
}

export function EncryptionNote(props: Props): ReactNode {
  const note = noteOf(props);
  return (
    note && (
      <p id={NOTE_ID} className={styles.note}>
        {note}
      </p>
    )
  );
}

type OptionProps = Props & { onChange: (change: Partial<EditorOptions>) => void };

export function EncryptOption({ content, choice, onChange }: OptionProps): ReactNode {
  const hydrated = useHydrated();
  if (!choice || (choice.whyNot && !choice.forksEncrypted)) return null;
  // Until a script runs, the form would be sent as it is. Its room is kept, so that nothing moves.
  if (!hydrated) return <div className={`needs-script ${styles.tick} ${styles.encrypt}`} />;
  const visibility = content.visibility === "public" ? "unlisted" : content.visibility;
  return (
    <label className={`${styles.tick} ${styles.encrypt}`}>
      <input
        type="checkbox"
        aria-describedby={NOTE_ID}
        checked={content.encrypted ?? false}
        onChange={({ target }) => onChange({ encrypted: target.checked, visibility })}
      />
      Encrypt
    </label>
  );
}
