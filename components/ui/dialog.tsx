import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "./button";
import styles from "./dialog.module.css";
import { X } from "./icons";

type Props = { title: string; onClose: () => void; children: ReactNode };

/**
 * A modal dialog, open for as long as it is rendered. The second half of a double tap has not seen
 * it, so for a moment after it opens or a button is pressed, no tap presses a button or closes it.
 */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const [settling, setSettling] = useState(true);
  useEffect(() => {
    dialog.current?.showModal();
    // On a button, a second Enter would press it.
    heading.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      data-settling={settling}
      closedby={settling ? "closerequest" : "any"}
      onClickCapture={({ target }) =>
        target instanceof Element && target.closest("button") && setSettling(true)
      }
      onAnimationEnd={() => setSettling(false)}
      onClose={onClose}
    >
      <div className={styles.heading}>
        <h2 id={titleId} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button
          type="button"
          look="quiet"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <X aria-hidden />
        </Button>
      </div>
      {children}
    </dialog>
  );
}
