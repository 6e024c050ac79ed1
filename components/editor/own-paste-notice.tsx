import { Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { pagePath } from "@/lib/pastes/paths";
import { DeletePaste } from "./delete-paste";
import styles from "./own-paste-notice.module.css";
import type { OwnPaste } from "./own-pastes";

type Props = { paste: OwnPaste; copiedOnArrival?: boolean };

export function OwnPasteNotice({ paste, copiedOnArrival }: Props): ReactNode {
  const [copied, setCopied] = useState(copiedOnArrival);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const copy = (): void => void copyText(location.origin + pagePath(paste.key)).then(setCopied);
  return (
    <section className={styles.notice} aria-label="Your paste">
      {copied && <Check aria-hidden />}
      <output>
        {copied === undefined ? "Your paste" : copied ? "Link copied" : "Link not copied"}
      </output>
      {copied === false && <Button onClick={copy}>Copy link</Button>}
      <DeletePaste paste={paste} onDeleted={() => location.replace("/mine#deleted")} />
      <Button look="quiet" aria-label="Dismiss" onClick={() => setDismissed(true)}>
        <X aria-hidden />
      </Button>
    </section>
  );
}
