import { startTransition, useMemo, useState } from "react";
import { middleRow } from "@/components/reader/scrolling/keep-place";
import { type Place, placeOf, readingPlace } from "@/components/reader/scrolling/row-on-screen";
import type { Hiding } from "@/components/reader/text/hiding";
import type { Fold, Span } from "@/lib/text/logs/outline";

export type Folds = {
  /** By the line that carries their button. Each says whether it is open now. */
  at: Map<number, Fold[]>;
  /** Undefined while all are open. */
  hiding?: Hiding;
  toggle: (fold: Fold) => void;
  /** If that folds the reader's line away, they are sent to its fold. */
  toggleAll: (goTo: (line: number) => void) => void;
};

/** What the reader has opened or closed, over how each fold starts. */
type Choices = { allOpen: boolean; each: Map<string, boolean> };

const idOf = ({ from, to }: Fold): string => `${from}-${to}`;

const isOpen = (fold: Fold, { allOpen, each }: Choices): boolean =>
  each.get(idOf(fold)) ?? (allOpen || fold.open);

const choosing = (before: Choices, folds: Fold[], open: boolean): Choices => ({
  ...before,
  each: new Map([...before.each, ...folds.map((fold) => [idOf(fold), open] as const)]),
});

function hidingOf(closed: Fold[]): Hiding | undefined {
  if (closed.length === 0) return undefined;
  const folded = new Uint8Array(closed.reduce((last, { to }) => Math.max(last, to), 0) + 1);
  for (const { from, to } of closed) if (!folded[to]) folded.fill(1, from + 1, to + 1);
  return { by: "fold", hides: (line) => folded[line] === 1 };
}

const linesAt = (place: Place | undefined, file: number): Span[] =>
  place?.file === file ? [{ from: place.line, to: place.line }] : [];

const linesBeingRead = (file: number): Span[] => linesAt(readingPlace(), file);

/** The one that `KeepPlace` holds still when a filter is lifted. */
const linesHeldStill = (file: number): Span[] => linesAt(placeOf(middleRow()?.row), file);

const holdsAny = ({ from, to }: Fold, spans: Span[]): boolean =>
  spans.some((span) => span.to > from && span.from <= to);

/** Each sending of the reader to some lines is a new `wanted`. */
type Situation = { wanted?: Span; isFiltered: boolean };

/** Folds open for the lines that the reader is sent to, or is reading when folds take effect. */
export function useFolds(file: number, folds: Fold[], { wanted, isFiltered }: Situation): Folds {
  const [choices, setChoices] = useState<Choices>({ allOpen: false, each: new Map() });

  // While rendering, so that the lines are there when the page scrolls to them.
  const [seen, setSeen] = useState<Situation & { folds: Fold[] }>({ folds, isFiltered });
  if (seen.folds !== folds || seen.wanted !== wanted || seen.isFiltered !== isFiltered) {
    // A long log's later folds arrive late, and must not close over the reader.
    const spans = [
      ...(wanted ? [wanted] : []),
      ...(seen.folds === folds ? [] : linesBeingRead(file)),
      ...(seen.isFiltered && !isFiltered ? linesHeldStill(file) : []),
    ];
    const over = folds.filter((fold) => holdsAny(fold, spans));
    setSeen({ folds, wanted, isFiltered });
    if (over.some((fold) => !isOpen(fold, choices))) setChoices(choosing(choices, over, true));
  }

  return useMemo(() => {
    const now = folds.map((fold) => ({ ...fold, open: isOpen(fold, choices) }));
    const at = new Map<number, Fold[]>();
    for (const fold of now) at.set(fold.from, [...(at.get(fold.from) ?? []), fold]);
    const hiding = hidingOf(now.filter(({ open }) => !open));
    return {
      at,
      hiding,
      toggle: (fold) =>
        startTransition(() => setChoices((before) => choosing(before, [fold], !fold.open))),
      toggleAll(goTo) {
        const read = hiding ? [] : linesBeingRead(file);
        const closing = folds.find((fold) => !fold.open && holdsAny(fold, read));
        startTransition(() => {
          setChoices({ allOpen: hiding !== undefined, each: new Map() });
          if (closing) goTo(closing.from);
        });
      },
    };
  }, [file, folds, choices]);
}
