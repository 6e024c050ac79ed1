"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./button";
import styles from "./dialog.module.css";

type Props = { label: string; question: ReactNode; warning: string } & ComponentProps<"button">;

/** A submit button that asks once. It is a popover, because a dialog cannot open without scripts. */
export function ConfirmPopover({
  label,
  question,
  warning,
  children = `${label} for good`,
  ...submit
}: Props): ReactNode {
  const id = useId();
  return (
    <>
      <Button type="button" look="danger" popoverTarget={id} popoverTargetAction="show">
        {label}
      </Button>
      <dialog id={id} popover="auto" className={styles.dialog} aria-labelledby={`${id}-question`}>
        <div className={styles.heading}>
          <h2 id={`${id}-question`}>{question}</h2>
          <Button type="button" look="quiet" popoverTarget={id}>
            Cancel
          </Button>
        </div>
        <p>{warning}</p>
        <Button
          look="danger"
          onClick={() => document.getElementById(id)?.hidePopover()}
          {...submit}
        >
          {children}
        </Button>
      </dialog>
    </>
  );
}
