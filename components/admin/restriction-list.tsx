"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useForm } from "@/components/ui/use-form";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

type Props = {
  title: string;
  hint?: string;
  rows: { id: string; name: string; note: string }[];
  /** On the button that ends one. */
  verb: string;
  action: AdminAction;
};

export function RestrictionList({ title, hint, rows, verb, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <form {...props} className={styles.panel} aria-label={title}>
      <h2>{title}</h2>
      {hint && <p className={styles.hint}>{hint}</p>}
      <OutcomeView state={state} failure={failure} />
      {rows.length === 0 && <p className={styles.hint}>None.</p>}
      <ul className={styles.rows}>
        {rows.map(({ id, name, note }) => (
          <li key={id}>
            <div>
              {name}
              <small>{note}</small>
            </div>
            <Button name="id" value={id} aria-label={`${verb} ${name}`} disabled={pending}>
              {verb}
            </Button>
          </li>
        ))}
      </ul>
    </form>
  );
}
