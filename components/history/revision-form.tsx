"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { useForm } from "@/components/ui/form/use-form";
import { useSecretFragment } from "@/components/ui/use-hash";
import styles from "./history.module.css";

type Props = {
  pasteKey: string;
  revision: number;
  mayDestroy: boolean;
  /** Resolves only with an error: success leads to the history as it then is. */
  action: (error: string | undefined, form: FormData) => Promise<string | undefined>;
  /** The same, but it resolves with where to go. */
  change: (form: FormData) => Promise<string | { path: string }>;
  encrypted?: boolean;
};

/** What can be done with an earlier revision. */
export function RevisionForm(props: Props): ReactNode {
  const { pasteKey, revision, mayDestroy, action, change, encrypted } = props;
  const secretFragment = useSecretFragment();
  const keepingKey: Props["action"] = async (_error, data) => {
    const outcome = await change(data);
    if (typeof outcome === "string") return outcome;
    location.replace(outcome.path + secretFragment);
    return undefined;
  };
  const form = useForm<string | undefined>(secretFragment ? keepingKey : action, undefined);
  const copies = encrypted
    ? "the copies that the site can recognise, but for"
    : "any copies of it but";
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
          warning={`It leaves the history, with ${copies} the current revision. This cannot be undone.`}
          name="intent"
          value="destroy"
        />
      )}
      <Alert>{form.failure ?? form.state}</Alert>
    </form>
  );
}
