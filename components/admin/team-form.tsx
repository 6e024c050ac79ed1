"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { InputField } from "@/components/ui/form/field";
import { useForm } from "@/components/ui/form/use-form";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

type Props = {
  title: string;
  hint?: string;
  /** The team that the form changes. */
  team?: string;
  fields: (ComponentProps<typeof InputField> & { name: string })[];
  submit: string;
  action: AdminAction;
};

export function TeamForm({ title, hint, team, fields, submit, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <form {...props} className={styles.panel} aria-label={title}>
      <h2>{title}</h2>
      {hint && <p className={styles.hint}>{hint}</p>}
      {team && <input type="hidden" name="slug" value={team} />}
      {/* A new answer puts the fields back, ready for the next entry. */}
      <div key={state.notice} className={styles.controls}>
        {fields.map((field) => (
          <InputField
            key={field.name}
            autoComplete="off"
            {...field}
            defaultValue={state.typed?.[field.name] ?? field.defaultValue}
          />
        ))}
        <Button disabled={pending}>{submit}</Button>
      </div>
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
