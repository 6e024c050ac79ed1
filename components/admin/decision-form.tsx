"use client";

import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { InputField } from "@/components/ui/form/field";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import { useForm } from "@/components/ui/form/use-form";
import { LONGEST_REASON } from "@/lib/abuse/lengths";
import styles from "./admin.module.css";
import { BanControls, type Bannable } from "./case-ban";
import { type AdminAction, OutcomeView } from "./outcome";

type Props = Bannable & {
  pasteKey: string;
  revision: number;
  lastEntry: string;
  hidden: boolean;
  /** The site cannot recognise an encrypted text, and so cannot block one. */
  blockable: boolean;
  action: AdminAction;
};

export function DecisionForm(given: Props): ReactNode {
  const { pasteKey, noun, revision, lastEntry, hidden, ownerEmail, banDays, action } = given;
  const { props, state, failure, pending } = useForm(action, {});
  const form = useRef<HTMLFormElement>(null);
  // The reason for one decision is not left standing for the next.
  useLayoutEffect(() => {
    if (state.notice) form.current?.reset();
  }, [state]);
  const intent = (value: string): object => ({ name: "intent", value, disabled: pending });
  return (
    <form {...props} ref={form} className={styles.panel} aria-labelledby="decide">
      <h2 id="decide">Decide</h2>
      {/* Enter in a field presses a form's first button, and must not choose for the moderator. */}
      <input type="submit" disabled hidden />
      <input type="hidden" name="key" value={pasteKey} />
      <input type="hidden" name="revision" value={revision} />
      <input type="hidden" name="lastEntry" value={lastEntry} />
      <div className={styles.controls}>
        <InputField
          label="Reason, for its author"
          name="reason"
          ref={sendWithoutSecret}
          maxLength={LONGEST_REASON}
          placeholder={hidden ? "Empty keeps the reason above" : "Optional"}
          defaultValue={state.typed?.reason ?? ""}
        />
        <Button look="primary" {...intent(hidden ? "keep-hidden" : "hide")}>
          {hidden ? "Keep hidden" : "Hide"}
        </Button>
        <Button {...intent("restore")}>{hidden ? "Restore" : "Leave it up"}</Button>
      </div>
      <div className={styles.controls}>
        {given.blockable && (
          <ConfirmPopover
            label="Block this text"
            question="Block this text?"
            warning={`This ${noun} is hidden, and so is any later paste or short link that holds the same text.`}
            {...intent("block")}
          >
            Hide and block
          </ConfirmPopover>
        )}
        <ConfirmPopover
          label="Delete"
          question={`Delete this ${noun}?`}
          warning="Its author loses it too. They are told the reason, and cannot appeal. This cannot be undone."
          {...intent("delete")}
        />
      </div>
      <BanControls {...{ noun, ownerEmail, banDays, intent }} typed={state.typed} />
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
