"use client";

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useForm } from "@/components/ui/use-form";
import type { RosterEntry } from "@/lib/accounts/roster";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";
import { PLAN_NAMES, PlanField } from "./plan-field";

export function MemberRow({ user, action }: { user: RosterEntry; action: AdminAction }): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  const button = (intent: string, label: string, look?: "danger"): ReactNode => (
    <Button name="intent" value={intent} look={look} disabled={pending}>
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
              {PLAN_NAMES[user.plan]} · joined {user.createdAt.toISOString().slice(0, 10)}
              {user.disabledAt && <em> · Disabled</em>}
            </small>
          </span>
          <ChevronDown aria-hidden />
        </summary>
        <form {...props}>
          <input type="hidden" name="id" value={user.id} />
          <div className={styles.controls}>
            <PlanField plan={user.plan} />
            {button("plan", "Set plan")}
            {!user.disabledAt && button("reset", "Make reset link")}
            {user.disabledAt ? button("enable", "Enable") : button("disable", "Disable", "danger")}
          </div>
          <OutcomeView state={state} failure={failure} />
        </form>
      </details>
    </li>
  );
}
