/** The index of the first of these rising offsets that is at least `least`, or the length if none is. */
export function firstAtLeast(offsets: ArrayLike<number>, least: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsets[middle]! < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the last that is at most `most`, or 0 if none is. */
export const lastAtMost = (offsets: ArrayLike<number>, most: number): number =>
  Math.max(0, firstAtLeast(offsets, most + 1) - 1);
