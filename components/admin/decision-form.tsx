"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { Field } from "@/components/ui/field";
import { useForm } from "@/components/ui/use-form";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

type Props = {
  pasteKey: string;
  noun: string;
  revision: number;
  hidden: boolean;
  ownerEmail: string | null;
  /** Null once the paste's address is forgotten. */
  banDays: number | null;
  action: AdminAction;
};

export function DecisionForm({
  pasteKey,
  noun,
  revision,
  hidden,
  ownerEmail,
  banDays,
  action,
}: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  const intent = (value: string): object => ({ name: "intent", value, disabled: pending });
  return (
    <form {...props} className={styles.panel} aria-labelledby="decide">
      <h2 id="decide">Decide</h2>
      <input type="hidden" name="key" value={pasteKey} />
      <input type="hidden" name="revision" value={revision} />
      <div className={styles.controls}>
        <Field label="Reason, for its author">
          {(id) => (
            <input
              id={id}
              name="reason"
              maxLength={500}
              placeholder="Optional"
              defaultValue={state.typed?.reason}
            />
          )}
        </Field>
        <Button look="primary" {...intent("hide")}>
          {hidden ? "Keep hidden" : "Hide"}
        </Button>
        <Button {...intent("restore")}>{hidden ? "Restore" : "Leave it up"}</Button>
      </div>
      <div className={styles.controls}>
        <ConfirmPopover
          label="Block this text"
          question="Block this text?"
          warning={`This ${noun} is hidden, and so is any later paste or short link that holds the same text.`}
          {...intent("block")}
        >
          Hide and block
        </ConfirmPopover>
        <ConfirmPopover
          label="Delete"
          question={`Delete this ${noun}?`}
          warning="Its author loses it too, and cannot appeal. This cannot be undone."
          {...intent("delete")}
        />
        {ownerEmail && (
          <ConfirmPopover
            label="Ban account"
            question={`Ban ${ownerEmail}?`}
            warning="The account is disabled, and its short links and all its pastes but the private ones are deleted for good."
            {...intent("ban-account")}
          >
            Ban and delete
          </ConfirmPopover>
        )}
        {banDays && (
          <ConfirmPopover
            label="Ban address"
            question={`Ban the address that this ${noun} came from?`}
            warning={`Only admins can paste from it for ${banDays} days. What guests and this author shared from it is deleted for good. An address can be a whole office's.`}
            {...intent("ban-address")}
          >
            Ban and delete
          </ConfirmPopover>
        )}
      </div>
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
