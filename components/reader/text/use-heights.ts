import { type RefObject, useEffect, useState } from "react";
import type { Block } from "./blocks";
import type { Layout } from "./section";

/** Firefox cannot lay out an element of more than 17 million pixels. */
const TALLEST_PX = 12_000_000;
/** The width of a monospace character, as a share of the font's size. */
const CHARACTER_WIDTH = 0.6;

type Metrics = { lineHeight: number; columns: number };

function measure(text: HTMLElement): Metrics {
  const { lineHeight, fontSize } = getComputedStyle(text);
  const columns = Math.floor(text.clientWidth / (parseFloat(fontSize) * CHARACTER_WIDTH));
  return { lineHeight: parseFloat(lineHeight), columns: Math.max(20, columns - 7) };
}

/** Guesses heights from lengths alone. Undefined until the page can be measured. */
export function useHeights(
  ref: RefObject<HTMLElement | null>,
  blocks: readonly Block[],
  wrap: boolean,
): Layout["heightOf"] | undefined {
  const [metrics, setMetrics] = useState<Metrics>();
  useEffect(() => {
    const text = ref.current;
    if (!text) return undefined;
    const observer = new ResizeObserver(() => {
      const now = measure(text);
      setMetrics((before) => (before?.columns === now.columns ? before : now));
    });
    observer.observe(text);
    return () => observer.disconnect();
  }, [ref]);
  if (!metrics) return undefined;

  const heightOf = (start: number, end: number): number => {
    const [first, last] = [blocks[start], blocks[end - 1]];
    if (!first || !last) return 0;
    const lines = Math.max(1, last.nextLine - first.firstLine);
    const length = last.offset + last.source.length - first.offset;
    const wraps = wrap || first.continues;
    return Math.max(lines, wraps ? length / metrics.columns + lines / 2 : 0) * metrics.lineHeight;
  };
  const scale = Math.min(1, TALLEST_PX / heightOf(0, blocks.length));
  return (start, end) => Math.round(heightOf(start, end) * scale);
}
