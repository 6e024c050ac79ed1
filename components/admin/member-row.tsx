"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { useForm } from "@/components/ui/form/use-form";
import { ChevronDown } from "@/components/ui/icons";
import { Time } from "@/components/ui/time/time";
import type { RosterEntry } from "@/lib/accounts/roster";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";
import { PLAN_NAMES, PlanField } from "./plan-field";

const OWN_WARNING =
  "This is your own account. You will be signed out, and only another admin can let you back in.";

const warningFor = (email: string): string =>
  `${email} will be signed out, and their API tokens will stop working. Their pastes stay.`;

type Props = { user: RosterEntry; isVouched: boolean; isOwn: boolean; action: AdminAction };

export function MemberRow({ user, isVouched, isOwn, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  const form = useRef<HTMLFormElement>(null);
  // The answer is under the buttons, which may be at the foot of the screen.
  useEffect(() => {
    if (state.error ?? state.notice) form.current?.scrollIntoView({ block: "nearest" });
  }, [state]);
  const button = (intent: string, label: string): ReactNode => (
    <Button name="intent" value={intent} disabled={pending}>
      {label}
    </Button>
  );
  return (
    <li>
      <details open={Boolean(state.error ?? state.notice)}>
        <summary>
          <span>
            <strong>{user.email}</strong>
            <small>
              {PLAN_NAMES[user.plan]} · {user.invited ? "invited" : "joined"}{" "}
              <Time at={user.createdAt} />
              {!isVouched && " · address not proven"}
              {user.disabledAt && <em> · Disabled</em>}
            </small>
          </span>
          <ChevronDown aria-hidden />
        </summary>
        <form ref={form} {...props}>
          <input type="hidden" name="id" value={user.id} />
          <div className={styles.controls}>
            <PlanField plan={user.plan} />
            {button("plan", "Set plan")}
            {!user.disabledAt && button("reset", "Make reset link")}
            {user.disabledAt ? (
              button("enable", "Enable")
            ) : (
              <ConfirmPopover
                label="Disable"
                question="Disable this account?"
                warning={isOwn ? OWN_WARNING : warningFor(user.email)}
                name="intent"
                value="disable"
              >
                Disable the account
              </ConfirmPopover>
            )}
          </div>
          <OutcomeView state={state} failure={failure} />
        </form>
      </details>
    </li>
  );
}
