import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { EditorContent } from "@/lib/http/input/editor-content";
import styles from "./secrets-dialog.module.css";
import { REDACTED, type Suspicion } from "./suspicion";

type Props = {
  suspicions: Suspicion[];
  content: EditorContent;
  onSend: (content: EditorContent) => void;
  onClose: () => void;
};

export function SecretsDialog({ suspicions, content, onSend, onClose }: Props): ReactNode {
  const [redacting, setRedacting] = useState(false);
  const total = suspicions.reduce((sum, { count }) => sum + count, 0);
  const unlisted = total - suspicions.flatMap(({ places }) => places).length;
  const files = content.files.map(
    (file) => suspicions.find(({ redacted }) => redacted.id === file.id)?.redacted ?? file,
  );

  return (
    <Dialog
      title={total > 1 ? `These look like ${total} secrets` : "This looks like a secret"}
      onClose={onClose}
    >
      <p aria-live="polite">
        {redacting
          ? "This is how it will be sent. Everything else stays as it is."
          : "Nothing has been sent yet. Anyone with the link could read this:"}
      </p>
      <ul className={styles.places}>
        {suspicions.flatMap(({ redacted: { id, name }, position, places }) =>
          places.map(({ kind, line, before, after }, index) => (
            <li key={`${id} ${index}`}>
              <small>
                {kind} · <bdi>{name || `file ${position}`}</bdi>, line {line}
              </small>
              <code>
                {before}
                <mark>{redacting ? REDACTED : "••••••••"}</mark>
                {after}
              </code>
            </li>
          )),
        )}
        {unlisted > 0 && <li>And {unlisted} more.</li>}
      </ul>
      <div className={styles.choices}>
        <Button
          type="button"
          look="primary"
          // The second half of a double click has not seen the redaction.
          onClick={({ detail }) =>
            redacting ? detail < 2 && onSend({ ...content, files }) : setRedacting(true)
          }
        >
          {redacting ? "Send redacted" : "Redact"}
        </Button>
        {redacting ? (
          <Button type="button" onClick={() => setRedacting(false)}>
            Back
          </Button>
        ) : (
          <>
            <Button type="button" onClick={() => onSend({ ...content, ttl: "10m", ttlOnce: true })}>
              Send, and delete in 10 minutes
            </Button>
            <Button type="button" onClick={() => onSend(content)}>
              Send as it is
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
