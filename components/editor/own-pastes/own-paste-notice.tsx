import { type ReactNode, useState } from "react";
import { useSecret } from "@/components/encryption/use-secret";
import { copyText } from "@/components/ui/clipboard";
import { IconButton } from "@/components/ui/icon-button";
import { Check, Copy } from "@/components/ui/icons";
import { withSecret } from "@/lib/encryption/link";
import { pagePath } from "@/lib/pastes/paths";
import type { OwnerView } from "@/lib/web/view/owner-view";
import { DeletePaste, leaveDeleted } from "./delete-paste";
import styles from "./own-paste-notice.module.css";
import { restrictionOf } from "./restriction";

type Props = {
  pasteKey: string;
  deletable?: { key: string; deleteToken?: string; encrypted?: true };
  /** Set if it is the member's, and not just this browser's. */
  owned?: OwnerView;
  copiedOnArrival?: boolean;
};

export function OwnPasteNotice({ pasteKey, deletable, owned, copiedOnArrival }: Props): ReactNode {
  const [copied, setCopied] = useState(copiedOnArrival);
  const restriction = owned && restrictionOf(owned);
  const secret = useSecret()?.secret;
  const page = location.origin + pagePath(pasteKey);
  const address = secret ? withSecret(page, secret) : page;
  // An address without its key is no link to hand on.
  const hasLink = secret !== undefined || !(owned?.gate.encrypted ?? deletable?.encrypted);
  const copy = (): void => void copyText(address).then(setCopied);
  return (
    <section className={styles.notice} aria-label="Your paste">
      <div className={styles.words}>
        <div className={styles.status}>
          {copied && <Check aria-hidden />}
          <output>
            {copied === undefined ? "Your paste" : copied ? "Link copied" : "Link not copied"}
          </output>
          {restriction && <small>{restriction.note}</small>}
        </div>
        {hasLink && (
          <div className={styles.address}>
            <bdi>{address}</bdi>
          </div>
        )}
      </div>
      {hasLink && !copied && <IconButton label="Copy link" icon={Copy} onClick={copy} />}
      {deletable && <DeletePaste paste={deletable} onDeleted={leaveDeleted} />}
    </section>
  );
}
