import { Kind, type Patch, startOf } from "./patch";

/** A removed line, and the added one that it became. */
export type Pair = [number, number];

/** Each removed line is compared with each added one, so a longer run is paired by position. */
const MOST_LINES = 50;

const wordsOf = (patch: Patch, line: number): Set<string> =>
  new Set(
    startOf(patch, line)
      .slice(1, 300)
      .match(/[\p{L}\p{N}_]+|\S/gu),
  );

/** From 0 to 1. */
function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared + 1) / (a.size + b.size + 1);
}

/** The lines of one kind around this one. Undefined if they are too many. */
function runAround({ kinds }: Patch, line: number): number[] | undefined {
  let [from, to] = [line, line];
  while (to - from < MOST_LINES && kinds[from - 1] === kinds[line]) from--;
  while (to - from < MOST_LINES && kinds[to + 1] === kinds[line]) to++;
  if (to - from >= MOST_LINES) return undefined;
  return Array.from({ length: to - from + 1 }, (_, at) => from + at);
}

/** The pairs that are most alike in all, with both sides kept in their order. */
function bestPairs(patch: Patch, removed: number[], added: number[]): Pair[] {
  type Choice = { points: number; pair?: Pair; earlier?: Choice };
  const none: Choice = { points: 0 };
  const candidates = added.map((now) => ({ now, words: wordsOf(patch, now) }));
  let above: Choice[] = [];
  for (const old of removed) {
    const oldWords = wordsOf(patch, old);
    const row: Choice[] = [];
    for (const [at, { now, words }] of candidates.entries()) {
      const [earlier = none, up = none, left = none] = [above[at - 1], above[at], row[at - 1]];
      // Squared, so that one close pair outweighs two loose ones.
      const points = earlier.points + likeness(oldWords, words) ** 2;
      const without = up.points > left.points ? up : left;
      row.push(points > without.points ? { points, pair: [old, now], earlier } : without);
    }
    above = row;
  }
  const pairs: Pair[] = [];
  for (let choice = above.at(-1); choice?.pair; choice = choice.earlier) pairs.unshift(choice.pair);
  return pairs;
}

/** The lines whose words are compared, for each change that these lines are part of. */
export function alikeLines(patch: Patch, lines: number[]): Pair[] {
  const { kinds, partners } = patch;
  const pairs: Pair[] = [];
  const seen = new Set<number>();
  for (const line of lines) {
    if (seen.has(line) || (kinds[line] !== Kind.removed && kinds[line] !== Kind.added)) continue;
    const run = runAround(patch, line);
    const partner = partners[run?.[0] ?? 0];
    const other = partner ? runAround(patch, partner) : undefined;
    const opposite = partners[line];
    if (run && other) {
      const [removed, added] = kinds[line] === Kind.removed ? [run, other] : [other, run];
      pairs.push(...bestPairs(patch, removed, added));
      for (const each of [...run, ...other]) seen.add(each);
    } else if (opposite) {
      pairs.push([Math.min(line, opposite), Math.max(line, opposite)]);
      seen.add(opposite);
    }
  }
  return pairs;
}
