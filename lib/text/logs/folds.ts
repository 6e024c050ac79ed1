import type { Passage } from "@/lib/text/failures/passage";
import { libraryFrames } from "./frames";
import type { Line } from "./lines";
import type { Fold, Span } from "./outline";
import { repeatedLines } from "./repeats";
import { markedSections } from "./sections";

/** A log that would open with fewer lines than this has its largest sections opened. */
const FEWEST_SHOWN = 12;

/** Of two that cross, or share a button's line, the later and smaller one goes. */
function nested(folds: Fold[]): Fold[] {
  const around: Fold[] = [];
  return folds
    .toSorted((a, b) => a.from - b.from || b.to - a.to)
    .filter((fold) => {
      while ((around.at(-1)?.to ?? Infinity) < fold.from) around.pop();
      const outer = around.at(-1);
      if (outer && (outer.from === fold.from || outer.to < fold.to)) return false;
      return around.push(fold);
    });
}

function outermostClosed(folds: Fold[]): Fold[] {
  const closed: Fold[] = [];
  for (const fold of folds)
    if (!fold.open && fold.from > (closed.at(-1)?.to ?? 0)) closed.push(fold);
  return closed;
}

const hiddenBy = ({ from, to }: Span): number => to - from;

function openEnough(folds: Fold[], count: number): void {
  for (let opened = 0; opened < FEWEST_SHOWN; opened++) {
    const closed = outermostClosed(folds);
    if (closed.reduce((shown, fold) => shown - hiddenBy(fold), count) >= FEWEST_SHOWN) return;
    const [largest] = closed
      .filter(({ kind }) => kind === "section")
      .toSorted((a, b) => hiddenBy(b) - hiddenBy(a));
    if (!largest) return;
    largest.open = true;
  }
}

/** `exits` are the lines on which a runner says that a command failed. */
export function foldsOf(lines: Line[], failures: Passage[], exits: number[]): Fold[] {
  const count = lines.at(-1)?.number ?? 0;
  const folding =
    (kind: Fold["kind"]) =>
    (span: Span): Fold => ({
      kind,
      ...span,
      open: failures.some(({ line, firstLine, lastLine }) =>
        kind === "section"
          ? firstLine <= span.to && lastLine > span.from
          : line <= span.to && line > span.from,
      ),
    });
  const folds = nested([
    ...markedSections(lines).map(folding("section")),
    ...libraryFrames(lines).map(folding("frames")),
    ...repeatedLines(lines).map(folding("repeats")),
  ]);
  let next = 0;
  for (const fold of folds) {
    while ((exits[next] ?? Infinity) <= fold.from) next++;
    if (fold.kind === "section" && (exits[next] ?? Infinity) <= fold.to) fold.open = true;
  }
  openEnough(folds, count);
  return folds;
}
