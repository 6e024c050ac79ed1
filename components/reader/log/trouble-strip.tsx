import { type MouseEvent, type ReactNode, useEffect, useMemo, useState } from "react";
import type { Hiding } from "@/components/reader/text/hiding";
import styles from "./trouble-strip.module.css";

/** The strip's height in its own units. Lines that fall on the same one share a tick. */
const UNITS = 300;

type Props = { file: number; levels: string; hiding?: Hiding; onGoTo: (line: number) => void };

/** Where the file's text starts and how tall it is, as shares of the whole page. */
type Extent = { top: number; height: number };

type Tick = { unit: number; line: number };

/** Undefined while the page has no scroll bar. */
function useExtent(file: number): Extent | undefined {
  const [extent, setExtent] = useState<Extent>();
  useEffect(() => {
    const observer = new ResizeObserver(() => {
      const box = document.querySelector(`[data-file="${file}"] code`)?.getBoundingClientRect();
      const page = document.documentElement.scrollHeight;
      const rounded = (pixels: number): number => Math.round((pixels / page) * UNITS);
      const now =
        box && page > innerHeight
          ? { top: rounded(box.top + scrollY), height: rounded(box.height) }
          : undefined;
      setExtent((before) =>
        before?.top === now?.top && before?.height === now?.height ? before : now,
      );
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [file]);
  return extent;
}

/** A folded line's tick stands at its fold. A line that is filtered out has none. */
function ticksOf(mark: string, levels: string, { top, height }: Extent, hiding?: Hiding): Tick[] {
  const places: [shownAbove: number, line: number][] = [];
  let shown = 0;
  for (let line = 1; line <= levels.length; line++) {
    const isHidden = hiding?.hides(line);
    if (levels[line - 1] === mark && !(isHidden && hiding?.by === "filter"))
      places.push([shown, line]);
    if (!isHidden) shown++;
  }
  const ticks: Tick[] = [];
  for (const [above, line] of places) {
    const unit = Math.round(top + (height * above) / shown);
    if (unit !== ticks.at(-1)?.unit) ticks.push({ unit, line });
  }
  return ticks;
}

/** Beside the scroll bar, where the errors and warnings are. Keys and buttons reach them too. */
export function TroubleStrip({ file, levels, hiding, onGoTo }: Props): ReactNode {
  const extent = useExtent(file);
  const kinds = useMemo(
    () =>
      extent && ["W", "E"].map((mark) => ({ mark, ticks: ticksOf(mark, levels, extent, hiding) })),
    [levels, extent, hiding],
  );

  function goToNearest(ticks: Tick[], { currentTarget, clientY }: MouseEvent<SVGElement>): void {
    const box = currentTarget.ownerSVGElement?.getBoundingClientRect();
    if (!box) return;
    const distance = ({ unit }: Tick): number =>
      Math.abs(box.top + (unit / UNITS) * box.height - clientY);
    const [nearest] = ticks.toSorted((a, b) => distance(a) - distance(b));
    if (nearest) onGoTo(nearest.line);
  }

  return (
    kinds && (
      <svg
        className={`not-printed ${styles.strip}`}
        viewBox={`0 0 1 ${UNITS}`}
        preserveAspectRatio="none"
        aria-hidden
        data-strip
      >
        {kinds.map(({ mark, ticks }) => (
          <path
            key={mark}
            data-level={mark}
            d={ticks.map(({ unit }) => `M0 ${unit}h1`).join("")}
            onClick={(event) => goToNearest(ticks, event)}
          />
        ))}
      </svg>
    )
  );
}
