"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { useForm } from "@/components/ui/use-form";
import styles from "./history.module.css";

type Props = {
  pasteKey: string;
  revision: number;
  mayDestroy: boolean;
  /** Resolves only with an error: success leads to the history as it then is. */
  action: (error: string | undefined, form: FormData) => Promise<string | undefined>;
};

/** What can be done with an earlier revision. */
export function RevisionForm({ pasteKey, revision, mayDestroy, action }: Props): ReactNode {
  const form = useForm<string | undefined>(action, undefined);
  return (
    <form className={styles.row} {...form.props}>
      <h2>Revision {revision}</h2>
      <input type="hidden" name="key" value={pasteKey} />
      <input type="hidden" name="revision" value={revision} />
      <Button name="intent" value="restore" disabled={form.pending}>
        Restore
      </Button>
      {mayDestroy && (
        <ConfirmPopover
          label="Destroy"
          question={`Destroy revision ${revision}?`}
          warning="It leaves the history, with any copies of it but the current revision. This cannot be undone."
          name="intent"
          value="destroy"
        />
      )}
      <Alert>{form.failure ?? form.state}</Alert>
    </form>
  );
}
