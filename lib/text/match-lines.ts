import { diffArrays } from "diff";

export const NEW_LINE = -1;

/** A diff may compare every line once for each edit, so more lines are allowed fewer edits. */
const mostEdits = (lines: number): number =>
  Math.max(16, Math.min(500, Math.floor(20_000_000 / lines)));

/** Each line as the place of its first like in the old text, and the pairs found so far. */
type Matching = { old: Int32Array; now: Int32Array; sources: Int32Array; taken: Uint8Array };

function numbered(before: string[], after: string[]): Matching {
  const ids = new Map<string, number>();
  const [old, now] = [new Int32Array(before.length), new Int32Array(after.length)];
  before.forEach((line, at) => {
    const id = ids.get(line);
    if (id === undefined) ids.set(line, at);
    old[at] = id ?? at;
  });
  after.forEach((line, at) => (now[at] = ids.get(line) ?? NEW_LINE));
  const sources = new Int32Array(now.length).fill(NEW_LINE);
  return { old, now, sources, taken: new Uint8Array(old.length) };
}

/** Says whether the two were alike, and both still free. */
function pair({ old, now, sources, taken }: Matching, from: number, to: number): boolean {
  if (taken[from] !== 0 || sources[to] !== NEW_LINE || old[from] !== now[to]) return false;
  sources[to] = from;
  taken[from] = 1;
  return true;
}

function pairRun(matching: Matching, from: number, to: number, step: 1 | -1): void {
  for (let by = 0; pair(matching, from + by, to + by);) by += step;
}

/** As after a redaction: no line was added, removed or moved. Only this tells repeated lines apart. */
function pairInPlace(matching: Matching): void {
  const { old, now } = matching;
  if (old.length === now.length && now.every((id, at) => id === old[at] || id === NEW_LINE))
    now.forEach((_, at) => pair(matching, at, at));
}

/** A line that each side has once is the same line, and so are those around it (Heckel, 1978). */
function pairAroundUnique(matching: Matching): void {
  const { old, now } = matching;
  const [inOld, inNow] = [new Int32Array(old.length), new Int32Array(old.length)];
  for (const id of old) inOld[id] = (inOld[id] ?? 0) + 1;
  for (const id of now) if (id !== NEW_LINE) inNow[id] = (inNow[id] ?? 0) + 1;
  const isUnique = (id: number): boolean => id !== NEW_LINE && inOld[id] === 1 && inNow[id] === 1;
  now.forEach((id, at) => isUnique(id) && pairRun(matching, id, at, 1));
  now.forEach((id, at) => isUnique(id) && pairRun(matching, id - 1, at - 1, -1));
}

/** The places of the free lines that have a like on the other side. */
function leftOver({ old, now, sources, taken }: Matching): [from: number[], to: number[]] {
  const [from, to]: [number[], number[]] = [[], []];
  const wanted = new Uint8Array(old.length);
  now.forEach((id, at) => {
    if (id === NEW_LINE || sources[at] !== NEW_LINE) return;
    to.push(at);
    wanted[id] = 1;
  });
  old.forEach((id, at) => !taken[at] && wanted[id] && from.push(at));
  return [from, to];
}

function pairByDiff(matching: Matching): void {
  const [from, to] = leftOver(matching);
  const changes = diffArrays(
    from.map((at) => matching.old[at]),
    to.map((at) => matching.now[at]),
    { maxEditLength: mostEdits(from.length + to.length) },
  );
  let [left, right] = [0, 0];
  for (const { added, removed, count } of changes ?? []) {
    for (let by = 0; !added && !removed && by < count; by++)
      pair(matching, from[left + by] ?? -1, to[right + by] ?? -1);
    if (!added) left += count;
    if (!removed) right += count;
  }
}

/** What is left has been moved, or was too much for a diff. */
function pairInOrder(matching: Matching): void {
  const [from, to] = leftOver(matching);
  const waiting: number[][] = [];
  for (const at of from.reverse()) (waiting[matching.old[at] ?? 0] ??= []).push(at);
  for (const at of to) pair(matching, waiting[matching.now[at] ?? 0]?.pop() ?? -1, at);
}

/**
 * For each line of `after`, the line of `before` that it is, or `NEW_LINE`. Unlike a diff, it
 * follows lines that were moved, and its time is linear whatever was changed.
 */
export function matchLines(before: string[], after: string[]): Int32Array {
  const matching = numbered(before, after);
  pairInPlace(matching);
  pairAroundUnique(matching);
  pairRun(matching, 0, 0, 1);
  pairRun(matching, before.length - 1, after.length - 1, -1);
  pairByDiff(matching);
  pairInOrder(matching);
  return matching.sources;
}
