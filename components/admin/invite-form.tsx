"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { InputField } from "@/components/ui/form/field";
import { useForm } from "@/components/ui/form/use-form";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";
import { PlanField } from "./plan-field";

type Props = { action: AdminAction; mails: boolean; passwords: boolean; defaultPlan: string };

export function InviteForm({ action, mails, passwords, defaultPlan }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <form {...props} className={styles.panel} aria-labelledby="invite">
      <h2 id="invite">Invite someone</h2>
      <p className={styles.hint}>
        {mails ? "They get a link by mail" : "You get a link to pass on"}, with which they{" "}
        {passwords ? "choose a password" : "sign in through a provider, under this address"}.
      </p>
      <div className={styles.controls}>
        <InputField
          label="E-mail address"
          name="email"
          type="email"
          required
          autoComplete="off"
          defaultValue={state.typed?.email}
        />
        <PlanField plan={state.typed?.plan ?? defaultPlan} />
        <Button look="primary" disabled={pending}>
          Invite
        </Button>
      </div>
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
