/** A row or column to draw, and how many are left out just before it. */
export type Slot = { index: number; skipped: number };

type Span = { from: number; until: number };

/** Of `all`: those that are `near`, those that are `held`, and the first and last, for Select All to reach. */
export function slotsOf(all: Span, near: Span, held: number[]): Slot[] {
  const window = Array.from({ length: near.until - near.from }, (_, at) => near.from + at);
  return [...new Set([all.from, all.until - 1, ...window, ...held])]
    .filter((index) => index >= all.from && index < all.until)
    .toSorted((a, b) => a - b)
    .map((index, at, shown) => ({ index, skipped: index - (shown[at - 1] ?? all.from - 1) - 1 }));
}
