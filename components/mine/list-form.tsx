"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import list from "@/components/editor/own-pastes/own-paste-list.module.css";
import { useForm } from "@/components/ui/use-form";
import { BulkActions } from "./bulk-actions";
import { ListFoot } from "./list-foot";
import styles from "./mine.module.css";
import type { Report } from "./report";

type Props = {
  action: (report: Report, form: FormData) => Promise<Report>;
  /** Shown in place of the rows, if there are none. */
  empty: ReactNode;
  children: ReactNode;
};

const boxesOf = (form: HTMLFormElement | null): HTMLInputElement[] => [
  ...(form?.querySelectorAll<HTMLInputElement>("[name=key]") ?? []),
];

function tickAll({ form, checked }: HTMLInputElement): void {
  for (const box of boxesOf(form)) box.checked = checked;
}

/** The rows, and what can be done to the ticked ones. */
export function ListForm({ action, empty, children }: Props): ReactNode {
  const { state, pending, failure, props } = useForm<Report>(action, {});
  const form = useRef<HTMLFormElement>(null);
  const all = useRef<HTMLInputElement>(null);
  const [ticked, setTicked] = useState<number>();
  const [arrival, setArrival] = useState<string>();

  function countTicks(): void {
    const boxes = boxesOf(form.current);
    const count = boxes.filter(({ checked }) => checked).length;
    if (all.current) all.current.checked = count === boxes.length;
    setTicked(count);
  }

  // A tick that has been acted on must not be swept into the next action, out of sight.
  useEffect(() => {
    if (state.done) form.current?.reset();
  }, [state]);
  useEffect(countTicks, [state, children]);
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- The server never sees the fragment.
    if (location.hash === "#deleted") setArrival("Deleted. The link no longer works.");
  }, []);

  return (
    <form ref={form} className={styles.form} autoComplete="off" onChange={countTicks} {...props}>
      {empty || (
        <>
          <label className={`needs-script fine-print ${styles.all}`}>
            <span className={styles.tick}>
              <input ref={all} type="checkbox" onChange={({ target }) => tickAll(target)} />
            </span>
            Select all on this page
          </label>
          <ul className={list.list}>{children}</ul>
        </>
      )}
      <ListFoot done={state.done ?? arrival} error={pending ? undefined : (failure ?? state.error)}>
        <BulkActions ticked={ticked} pending={pending} />
      </ListFoot>
    </form>
  );
}
