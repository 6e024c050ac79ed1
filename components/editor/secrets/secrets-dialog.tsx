import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { REDACTED } from "@/lib/text/secrets/redact";
import type { EditorContent } from "@/lib/web/editor/editor-content";
import styles from "./secrets-dialog.module.css";
import type { Found, Suspicions } from "./suspicions";

type Sending = { content: EditorContent; onSend: (content: EditorContent) => void };
type Props<Reason> = Sending & { suspicions: Reason; onClose: () => void };

function SendUnchanged({ content, onSend }: Sending): ReactNode {
  return (
    <>
      <Button type="button" onClick={() => onSend({ ...content, ttl: "10m", ttlOnce: true })}>
        Send, and delete in 10 minutes
      </Button>
      <Button type="button" onClick={() => onSend(content)}>
        Send as it is
      </Button>
    </>
  );
}

function UncheckedDialog({ onClose, ...sending }: Omit<Props<never>, "suspicions">): ReactNode {
  return (
    <Dialog title="Not checked for secrets" onClose={onClose}>
      <p>
        The check for keys and passwords failed or took too long, so nothing has been sent. To try
        it again, close this and send once more.
      </p>
      <div className={styles.choices}>
        <SendUnchanged {...sending} />
      </div>
    </Dialog>
  );
}

function FoundDialog({ suspicions, content, onSend, onClose }: Props<Found>): ReactNode {
  const { count, places, redacted } = suspicions;
  const readers = content.visibility === "members" ? "Any member" : "Anyone";
  const [redacting, setRedacting] = useState(false);
  return (
    <Dialog
      title={count > 1 ? `These look like ${count} secrets` : "This looks like a secret"}
      onClose={onClose}
    >
      <p aria-live="polite">
        {redacting
          ? "This is how it will be sent. Everything else stays as it is."
          : `Nothing has been sent yet. ${readers} with the link could read this:`}
      </p>
      <ul className={styles.places}>
        {places.map(({ kind, where, before, after }, index) => (
          <li key={index}>
            <small>
              {kind} · <bdi>{where}</bdi>
            </small>
            <code>
              {before}
              <mark>{redacting ? REDACTED : "••••••••"}</mark>
              {after}
            </code>
          </li>
        ))}
        {count > places.length && <li>And {count - places.length} more.</li>}
      </ul>
      <div className={styles.choices}>
        <Button
          type="button"
          look="primary"
          onClick={() => (redacting ? onSend({ ...content, ...redacted }) : setRedacting(true))}
        >
          {redacting ? "Send redacted" : "Redact"}
        </Button>
        {redacting ? (
          <Button type="button" onClick={() => setRedacting(false)}>
            Back
          </Button>
        ) : (
          <SendUnchanged content={content} onSend={onSend} />
        )}
      </div>
    </Dialog>
  );
}

export function SecretsDialog({ suspicions, ...props }: Props<Suspicions>): ReactNode {
  if (suspicions === "unchecked") return <UncheckedDialog {...props} />;
  return <FoundDialog suspicions={suspicions} {...props} />;
}
