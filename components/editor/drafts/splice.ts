/** A text as an earlier one, of which so many characters stay at each end. */
export type Splice = { head: number; middle: string; tail: number };

/** By long stretches, which the engine compares far faster than a loop could. */
function longestRun(most: number, isAlike: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 65_536; step >= 1;) {
    if (length + step <= most && isAlike(length, length + step)) length += step;
    else step /= 2;
  }
  return length;
}

export function spliceBetween(base: string, text: string): Splice {
  const fromEnd = (whole: string, from: number, to: number): string =>
    whole.slice(whole.length - to, whole.length - from);
  const most = Math.min(base.length, text.length);
  const head = longestRun(most, (from, to) => base.slice(from, to) === text.slice(from, to));
  const tail = longestRun(
    most - head,
    (from, to) => fromEnd(base, from, to) === fromEnd(text, from, to),
  );
  return { head, middle: text.slice(head, text.length - tail), tail };
}

export const spliced = (base: string, { head, middle, tail }: Splice): string =>
  base.slice(0, head) + middle + base.slice(base.length - tail);
