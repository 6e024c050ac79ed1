import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { X } from "@/components/ui/icons";
import styles from "./changed-notice.module.css";

/** A link without a mark may also be new: typed, written by a script, or made without JavaScript. */
const WORDS = {
  surely: "The text has changed since this link was made, so its lines may have moved.",
  perhaps: "The text has changed since the paste was made, so this link's lines may have moved.",
};

export type Outdated = keyof typeof WORDS;

type Props = { outdated?: Outdated; onDismiss: () => void };

/** For a line link that is older than the text. It stays on the screen, since the link may lead far down. */
export function ChangedNotice({ outdated, onDismiss }: Props): ReactNode {
  return (
    <>
      <div className={`not-printed ${styles.notice}`} aria-live="polite">
        {outdated && (
          <>
            <p>{WORDS[outdated]}</p>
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
