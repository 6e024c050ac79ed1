import { useState } from "react";
import type { Hiding } from "@/components/reader/text/hiding";
import { middleRow, topRow } from "./keep-place";
import type { Layout } from "./section";

/** What a slow phone can lay out in one task. */
const MOST_GROWING_BLOCKS = 3;

/** `held` are the blocks of the rows that keep the reader's place. */
type FreshStart = { round: number; held: number[] };

const blockOf = (element?: Element): number =>
  Number(element?.closest<HTMLElement>("[data-block]")?.dataset.block ?? -1);

/**
 * While most lines are hidden, a hundred blocks can be near the screen. When their lines come back,
 * a new round begins, in which no block counts as near until it has been seen to be.
 */
export function useFreshStart(
  file: number,
  hiding: Hiding | undefined,
  heightOf: Layout["heightOf"] | undefined,
): FreshStart {
  const [start, setStart] = useState<FreshStart>({ round: 0, held: [] });
  const [seen, setSeen] = useState({ hiding, heightOf });
  if (seen.heightOf === heightOf) return start;

  setSeen({ hiding, heightOf });
  if (seen.hiding === hiding || !heightOf) return start;
  const text = document.querySelector(`[data-file="${file}"]`);
  const growing = Array.from(text?.querySelectorAll("[data-block]") ?? [], blockOf).filter(
    (block) => heightOf(block, block + 1) > (seen.heightOf?.(block, block + 1) ?? 0),
  );
  if (growing.length > MOST_GROWING_BLOCKS) {
    const rows = [topRow()?.row, middleRow()?.row].filter((row) => text?.contains(row ?? null));
    setStart({ round: start.round + 1, held: rows.map(blockOf) });
  }
  return start;
}
