"use client";

import {
  createContext,
  type MouseEvent,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
} from "react";
import { useForm } from "@/components/ui/form/use-form";
import { ListFoot } from "./list-foot";
import styles from "./mine.module.css";
import type { Report } from "./report";
import rows from "./rows.module.css";

export type ListAction = (report: Report, form: FormData) => Promise<Report>;

type Selection = {
  /** Unknown without scripts, where the style sheet counts. */
  ticked?: number;
  pending: boolean;
  /** What a form that was posted without scripts is filled in with again. */
  kept?: Report["kept"];
  clear?: () => void;
};

export const SelectionContext = createContext<Selection>({ pending: false });

type Props = {
  action: ListAction;
  /** Stands above the rows. */
  status?: ReactNode;
  /** Shown in place of the rows, if there are none. */
  empty: ReactNode;
  /** What can be done to the ticked rows. */
  bar: ReactNode;
  /** The last answer is put away when this changes. */
  subject?: string;
  children: ReactNode[];
};

const boxesOf = (form: HTMLFormElement | null): HTMLInputElement[] => [
  ...(form?.querySelectorAll<HTMLInputElement>("[name=key]") ?? []),
];

function tick(boxes: HTMLInputElement[], checked: boolean): void {
  for (const box of boxes) box.checked = checked;
}

/** A tick lives in its box alone, so a row that leaves the screen takes its tick with it. */
export function Tick({ pasteKey, name }: { pasteKey: string; name: string }): ReactNode {
  const { kept, ticked } = use(SelectionContext);
  const [wasTicked] = useState(ticked === undefined && kept?.keys.includes(pasteKey));
  return (
    <label className={rows.tick}>
      <input
        type="checkbox"
        name="key"
        value={pasteKey}
        defaultChecked={wasTicked}
        aria-label={`Select ${name}`}
      />
    </label>
  );
}

/** The rows, and what can be done to the ticked ones. */
export function ListForm({ action, status, empty, bar, subject, children }: Props): ReactNode {
  const { state, pending, failure, props } = useForm<Report>(action, {});
  const form = useRef<HTMLFormElement>(null);
  const all = useRef<HTMLInputElement>(null);
  const lastPressed = useRef<HTMLInputElement>(null);
  const [ticked, setTicked] = useState<number>();
  const [arrival, setArrival] = useState<string>();
  const [shown, setShown] = useState<{ subject?: string; putAway?: Report }>({ subject });
  if (shown.subject !== subject) setShown({ subject, putAway: state });

  function countTicks(): void {
    const boxes = boxesOf(form.current);
    const count = boxes.filter(({ checked }) => checked).length;
    if (all.current) {
      all.current.checked = count === boxes.length;
      all.current.indeterminate = count > 0 && count < boxes.length;
    }
    // The question goes out of sight with the bar, but would stay open.
    if (count === 0) form.current?.querySelector<HTMLElement>(":popover-open")?.hidePopover();
    setTicked(count);
  }

  function clear(): void {
    tick(boxesOf(form.current), false);
    countTicks();
  }

  /** With Shift, the rows since the last box that was pressed follow this one. */
  function extendTicks({ target, shiftKey }: MouseEvent): void {
    const boxes = boxesOf(form.current);
    const pressed = boxes.find((box) => box === target);
    if (!pressed) return;
    const ends = [boxes.indexOf(pressed), boxes.findIndex((box) => box === lastPressed.current)];
    if (shiftKey && !ends.includes(-1))
      tick(boxes.slice(Math.min(...ends), Math.max(...ends) + 1), pressed.checked);
    lastPressed.current = pressed;
    // React reports no change of a box that has just been set from here.
    countTicks();
  }

  // A tick that has been acted on must not be swept into the next action, out of sight.
  useEffect(() => {
    if (!state.done || state.kept) return;
    form.current?.reset();
    tick(boxesOf(form.current), false);
  }, [state]);
  useEffect(countTicks, [state, children]);
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- The server never sees the fragment.
    if (location.hash === "#deleted") setArrival("Deleted. The link no longer works.");
  }, []);

  const answer: Report = pending || failure || state === shown.putAway ? {} : state;
  const done = state.done || state.error || shown.putAway ? answer.done : arrival;
  return (
    <form
      ref={form}
      className={styles.form}
      autoComplete="off"
      onClickCapture={extendTicks}
      onChange={countTicks}
      {...props}
    >
      <SelectionContext value={{ ticked, pending, kept: state.kept, clear }}>
        {/* Enter in a field presses the form's first button, which must not be a row's. */}
        <button name="intent" value="tag" hidden aria-label="Add tag" />
        <div className={styles.head}>
          {children.length > 0 && (
            <label className={`needs-script ${rows.tick}`} title="Select all on this page">
              <input
                ref={all}
                type="checkbox"
                aria-label="Select all on this page"
                onChange={({ target }) => tick(boxesOf(target.form), target.checked)}
              />
            </label>
          )}
          {status}
        </div>
        {children.length > 0 ? <ul className={rows.rows}>{children}</ul> : empty}
        <ListFoot done={done} error={failure ?? answer.error}>
          {bar}
        </ListFoot>
      </SelectionContext>
    </form>
  );
}
