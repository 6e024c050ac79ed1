import { ChartColumn, Check, Link2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { gateWords } from "@/lib/pastes/gate-words";
import { editPath, historyPath, pagePath, shortenPath, statsPath } from "@/lib/pastes/paths";
import type { OwnerView } from "@/lib/web/view/owner-view";
import { DeletePaste } from "./delete-paste";
import styles from "./own-paste-notice.module.css";

type Props = {
  paste: { key: string; deleteToken?: string };
  /** Set if it is the member's, and not just this browser's. */
  owned?: OwnerView;
  copiedOnArrival?: boolean;
};

function noteOn({ hidden, visibility, gate }: OwnerView): string {
  if (hidden) return "Hidden: only you can read it.";
  if (visibility === "private") return "Private: only you can read it.";
  return gateWords(gate, "toOwner").join(" ");
}

export function OwnPasteNotice({ paste, owned, copiedOnArrival }: Props): ReactNode {
  const [copied, setCopied] = useState(copiedOnArrival);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const note = owned && noteOn(owned);
  const address = location.origin + pagePath(paste.key);
  const copy = (): void => void copyText(address).then(setCopied);
  return (
    <section className={`not-printed ${styles.notice}`} aria-label="Your paste">
      <div className={styles.words} data-long={owned && ""}>
        {copied && <Check aria-hidden />}
        <output>
          {copied === undefined ? "Your paste" : copied ? "Link copied" : "Link not copied"}
        </output>
        {note && <p>{note}</p>}
      </div>
      {copied === false && <Button onClick={copy}>Copy link</Button>}
      {owned && <ButtonLink href={editPath(paste.key)}>Edit</ButtonLink>}
      {owned && <ButtonLink href={historyPath(paste.key)}>History</ButtonLink>}
      {owned && (
        <ButtonLink href={statsPath(paste.key)} title="Statistics">
          <ChartColumn aria-hidden /> <span className={styles.label}>Statistics</span>
        </ButtonLink>
      )}
      {owned?.listed && (
        <ButtonLink href={shortenPath(address)} title="Short link">
          <Link2 aria-hidden /> <span className={styles.label}>Short link</span>
        </ButtonLink>
      )}
      <DeletePaste paste={paste} onDeleted={() => location.replace("/mine#deleted")} />
      <Button look="quiet" aria-label="Dismiss" onClick={() => setDismissed(true)}>
        <X aria-hidden />
      </Button>
    </section>
  );
}
