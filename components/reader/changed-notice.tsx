import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/icon-button";
import styles from "./changed-notice.module.css";

type Props = { isShown: boolean; onDismiss: () => void };

/** For a line link that is older than the text. It stays on the screen, since the link may lead far down. */
export function ChangedNotice({ isShown, onDismiss }: Props): ReactNode {
  return (
    <>
      <div className={`not-printed ${styles.notice}`} aria-live="polite">
        {isShown && (
          <>
            <p>The text has changed since this link was made, so its lines may have moved.</p>
            <IconButton label="Dismiss" icon={X} onClick={onDismiss} />
          </>
        )}
      </div>
      <noscript>
        {/* Only a script can tell how old a link is. */}
        <p className={`not-printed ${styles.notice} ${styles.unsure}`}>
          This paste was edited. If your link is older, its lines may have moved.
        </p>
      </noscript>
    </>
  );
}
