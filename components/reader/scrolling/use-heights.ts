import { type RefObject, useEffect, useMemo, useState } from "react";
import type { Block } from "@/components/reader/text/blocks";
import { countShown, type Hiding, linesOfBlock } from "@/components/reader/text/hiding";
import type { Layout } from "./section";

/** Firefox cannot lay out an element of more than 17 million pixels. */
const TALLEST_PX = 12_000_000;
/** The width of a monospace character, as a share of the font's size. */
const CHARACTER_WIDTH = 0.6;

export type Metrics = { lineHeight: number; columns: number };

type Shape = { wrap: boolean; asTerminal: boolean; hiding?: Hiding };

function measure(text: HTMLElement): Metrics {
  const { lineHeight, fontSize } = getComputedStyle(text);
  const columns = Math.floor(text.clientWidth / (parseFloat(fontSize) * CHARACTER_WIDTH));
  return { lineHeight: parseFloat(lineHeight), columns: Math.max(20, columns - 9) };
}

function shareShown(block: Block, next: Block | undefined, { asTerminal, hiding }: Shape): number {
  if (!hiding) return 1;
  const lines = linesOfBlock(block, next, asTerminal);
  return countShown(lines, hiding) / Math.max(1, lines.until - lines.from);
}

/** Adds up the guesses for single blocks. */
export function heightsFrom(heights: number[]): Layout["heightOf"] {
  const tops = [0];
  for (const height of heights) tops.push((tops.at(-1) ?? 0) + Math.ceil(height));
  const scale = Math.min(1, TALLEST_PX / (tops.at(-1) ?? 0));
  return (start, end) => Math.ceil(((tops[end] ?? 0) - (tops[start] ?? 0)) * scale);
}

function heightsOf(blocks: readonly Block[], shape: Shape, metrics: Metrics): Layout["heightOf"] {
  return heightsFrom(
    blocks.map((block) => {
      const lines = Math.max(1, block.nextLine - block.firstLine);
      const wraps = shape.wrap || block.continues;
      const rows = Math.max(lines, wraps ? block.source.length / metrics.columns + lines / 2 : 0);
      return rows * shareShown(block, blocks[block.index + 1], shape) * metrics.lineHeight;
    }),
  );
}

export function useMetrics(ref: RefObject<HTMLElement | null>): Metrics | undefined {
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
  return metrics;
}

/** Guesses heights from lengths alone. Undefined until the page can be measured. */
export function useHeights(
  ref: RefObject<HTMLElement | null>,
  blocks: readonly Block[],
  { wrap, asTerminal, hiding }: Shape,
): Layout["heightOf"] | undefined {
  const metrics = useMetrics(ref);
  return useMemo(
    () => metrics && heightsOf(blocks, { wrap, asTerminal, hiding }, metrics),
    [blocks, wrap, asTerminal, hiding, metrics],
  );
}
