"use client";

import { type ReactNode, useEffect, useState } from "react";
import { EXPIRIES, optionsOf } from "@/components/editor/choices";
import list from "@/components/editor/own-paste-list.module.css";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { useForm } from "@/components/ui/use-form";
import styles from "./mine.module.css";
import type { Report } from "./report";

type Props = {
  action: (report: Report, form: FormData) => Promise<Report>;
  /** Shown in place of the rows, if there are none. */
  empty: ReactNode;
  children: ReactNode;
};

function tickAll({ form, checked }: HTMLInputElement): void {
  for (const box of form?.querySelectorAll<HTMLInputElement>("[name=key]") ?? [])
    box.checked = checked;
}

/** The rows, and what can be done to the ticked ones. */
export function ListForm({ action, empty, children }: Props): ReactNode {
  const form = useForm<Report>(action, {});
  const [arrival, setArrival] = useState<string>();
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- The server never sees the fragment.
    if (location.hash === "#deleted") setArrival("Deleted. The link no longer works.");
  }, []);

  return (
    <form className={styles.form} autoComplete="off" {...form.props}>
      <output className={styles.done}>{form.state.done ?? arrival}</output>
      {empty || (
        <>
          <div className={styles.tools}>
            <label className={`needs-script ${styles.tick}`}>
              <input
                type="checkbox"
                aria-label="Select all on this page"
                onChange={({ target }) => tickAll(target)}
              />
            </label>
            <select name="ttl" aria-label="New expiry">
              {optionsOf({ "": "New expiry…", ...EXPIRIES })}
            </select>
            <Button name="intent" value="expire" disabled={form.pending}>
              Apply
            </Button>
            <ConfirmPopover
              label="Delete"
              question="Delete the ticked pastes?"
              warning="Their links will stop working for everyone. This cannot be undone."
              name="intent"
              value="delete"
            />
          </div>
          <Alert>{form.failure ?? form.state.error}</Alert>
          <ul className={list.list}>{children}</ul>
        </>
      )}
    </form>
  );
}
