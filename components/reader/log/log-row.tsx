import { createContext, type MouseEvent, type ReactNode, use, useState } from "react";
import type { LineSpan } from "@/components/reader/text/hiding";
import { type RowProps, RowView } from "@/components/reader/text/row-view";
import type { Row, Run } from "@/components/reader/text/rows";
import { counted } from "@/components/ui/format";
import { prefixLengthOf } from "@/lib/text/failures/message";
import type { Fold } from "@/lib/text/logs/outline";
import styles from "./log-row.module.css";
import type { Folds } from "./use-folds";

type Shared = {
  levels: string;
  /** Absent under a filter. */
  folds?: Folds;
  /** The line that the reader was last sent to. */
  current?: number;
  isPrinting?: boolean;
};

export const LogLines = createContext<Shared>({ levels: "" });

const FOLDED: Record<Fold["kind"], (count: number) => string> = {
  section: (count) => counted(count, "line"),
  frames: (count) => `${counted(count, "line")} in libraries`,
  repeats: (count) => counted(count, "repeated line"),
};

type Toggle = { label: string; isOpen: boolean; press: () => void };

/** The gravest first. */
const TINTED = ["E", "W", "e", "w"];

function togglesOfFolds({ from, until }: LineSpan, folds: Folds): Toggle[] {
  const toggles: Toggle[] = [];
  for (let line = from; line < until; line++) {
    for (const fold of folds.at.get(line) ?? []) {
      const label = FOLDED[fold.kind](fold.to - fold.from);
      toggles.push({ label, isOpen: fold.open, press: () => folds.toggle(fold) });
    }
  }
  return toggles;
}

/** A finger need not hit the small button: anywhere on its row will do. */
function isTapOnText({ target }: MouseEvent): boolean {
  const isControl = target instanceof Element && target.closest("a, button");
  return !isControl && matchMedia("(pointer: coarse)").matches && !getSelection()?.toString();
}

function withQuietPrefix({ text }: Row, runs: Run[] = []): Run[] {
  const end = prefixLengthOf(text);
  return end > 0 ? [{ end, pen: { faint: true } }, ...runs.filter((run) => run.end > end)] : runs;
}

export function LogRow(props: RowProps): ReactNode {
  const { row, lines, id, isCut, marks } = props;
  const { levels, folds, current = 0, isPrinting } = use(LogLines);
  const isCurrent = current >= lines.from && current < lines.until;

  const [chosen, setChosen] = useState<boolean>();
  const holdsMatch = marks?.some((mark) => mark.current && mark.end > row.text.indexOf("\n"));
  const isOpen = Boolean(holdsMatch) || (chosen ?? isCurrent);
  const toggles = folds && id ? togglesOfFolds(lines, folds) : [];
  if (row.more) {
    const label = row.more.fields > 0 ? counted(row.more.fields, "field") : "more";
    toggles.unshift({ label, isOpen, press: () => setChosen(!isOpen) });
  }

  const own = levels.slice(lines.from - 1, lines.until - 1);
  const [main] = toggles;
  return (
    <RowView
      row={row}
      lines={lines}
      id={id}
      isCut={isCut}
      marks={marks}
      runs={withQuietPrefix(row, props.runs ?? row.runs)}
      firstLineOnly={row.more && !isOpen && !isPrinting}
      look={props.look}
      className={styles.row}
      onClick={main && ((event) => isTapOnText(event) && main.press())}
      level={TINTED.find((level) => own.includes(level))}
      isCurrent={isCurrent}
      control={
        main &&
        toggles.map((toggle) => (
          <button
            key={toggle.label}
            type="button"
            className={`needs-script not-printed ${styles.toggle}`}
            aria-label={`${toggle.label}, at line ${row.line}`}
            aria-expanded={toggle.isOpen}
            data-label={toggle.label}
            onClick={toggle.press}
          />
        ))
      }
    />
  );
}
