"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useForm } from "@/components/ui/form/use-form";
import styles from "./admin.module.css";
import { type Outcome, OutcomeView } from "./outcome";

/** `restore`: the id of the row just ended, if it hid pastes that can come back. */
export type Ended = Outcome & { restore?: string };

export type RestrictionRow = { id: string; name: string; label: string | null; note: ReactNode };

type Props = {
  title: string;
  hint?: string;
  rows: RestrictionRow[];
  /** On the button that ends one. */
  verb: string;
  action: (previous: Ended, data: FormData) => Promise<Ended>;
};

/** The button that was pressed may be far down a long list. */
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function RestrictionList({ title, hint, rows, verb, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  const said = failure ?? state.error ?? state.notice;
  return (
    <form {...props} className={styles.panel} aria-label={title}>
      <h2>{title}</h2>
      {hint && <p className={styles.hint}>{hint}</p>}
      {said && (
        <div key={said} ref={reveal} className={styles.answer}>
          <OutcomeView state={state} failure={failure} />
          {state.restore && (
            <Button look="primary" name="restore" value={state.restore} disabled={pending}>
              Restore what it hid
            </Button>
          )}
        </div>
      )}
      {rows.length === 0 && <p className={styles.hint}>None.</p>}
      <ul className={styles.rows}>
        {rows.map(({ id, name, label, note }) => (
          <li key={id}>
            <div>
              {label && <strong dir="auto">{label}</strong>}
              <bdi>{name}</bdi>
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
