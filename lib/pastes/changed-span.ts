import type { ComparedFile } from "./pair-files";

const LINE_FEED = 0x0a;
const BLOCK = 64 * 1024;

/** In these a line feed is not one byte, or does not end all state. */
const UNCUTTABLE = /^(utf-16|iso-2022)/;

/** A longer span is searched for lines that did not change, and cut in two there. */
const LONG_SPAN = 16 * 1024;
/** Together they bound the work on files that have little in common. */
const MOST_SEARCHES = 200;
const FARTHEST_MOVE = 128 * 1024;
/** Node's search takes linear time for no more than 250 bytes. */
const PROBE_BYTES = 200;

/** `linesBefore` are those of the old file. */
export type Span = { old: ComparedFile; now: ComparedFile; linesBefore: number };

/** How many bytes are the same at one end. `part` cuts a stretch that is counted from that end. */
function commonLength(
  a: Uint8Array,
  b: Uint8Array,
  most: number,
  part: (bytes: Uint8Array, from: number, to: number) => Uint8Array,
): number {
  let length = 0;
  for (let step = BLOCK; step >= 1;) {
    const end = length + step;
    if (end <= most && Buffer.compare(part(a, length, end), part(b, length, end)) === 0)
      length = end;
    else step /= 2;
  }
  return length;
}

/** A stretch of the old bytes, and the stretch of the new that took its place. */
type Pair = [Uint8Array, Uint8Array];

/** Where the line that is `count` lines on from an offset starts. */
function skipLines(bytes: Uint8Array, offset: number, count: number): number {
  let at = offset;
  for (let line = 0; line < count; line++) at = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
  return at;
}

function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let index = 0; index < bytes.length; index++) if (bytes[index] === LINE_FEED) count++;
  return count;
}

/** Less the whole lines at each end that are the same and not wanted as context. Undefined if all are. */
function trimmed([a, b]: Pair, context: number): Pair | undefined {
  const shorter = Math.min(a.length, b.length);
  const head = commonLength(a, b, shorter, (bytes, from, to) => bytes.subarray(from, to));
  if (head === a.length && head === b.length) return undefined;
  const tail = commonLength(a, b, shorter - head, (bytes, from, to) =>
    bytes.subarray(bytes.length - to, bytes.length - from),
  );

  // One line more at each end, since the first may be the one that changed.
  let lastDropped = head;
  for (let line = 0; line <= context; line++)
    lastDropped = lastDropped > 0 ? a.lastIndexOf(LINE_FEED, lastDropped - 1) : -1;
  const dropped = a.length - skipLines(a, a.length - tail, context + 1);
  return [
    a.subarray(lastDropped + 1, a.length - dropped),
    b.subarray(lastDropped + 1, b.length - dropped),
  ];
}

/** Cuts both amid lines that they share, about this far into the old, with context for either half. */
function halves([a, b]: Pair, share: number, context: number): [Pair, Pair] | undefined {
  const start = a.indexOf(LINE_FEED, Math.floor(a.length * share));
  const middle = skipLines(a, start + 1, context + 1);
  const end = Math.max(skipLines(a, middle, context + 1), start + PROBE_BYTES);
  if (start < 0 || end >= a.length) return undefined;

  const bytes = Buffer.from(b.buffer, b.byteOffset, b.length);
  const probe = a.subarray(start, start + PROBE_BYTES);
  // A log repeats itself, so the nearest place wins.
  const from = Math.max(0, start - FARTHEST_MOVE);
  const near = bytes.subarray(from, start + FARTHEST_MOVE);
  const places = [near.indexOf(probe, start - from), near.lastIndexOf(probe, start - from)]
    .filter((at) => at >= 0)
    .map((at) => at + from)
    .toSorted((x, y) => Math.abs(x - start) - Math.abs(y - start));
  const place = [...places, start + b.length - a.length].find(
    (at) => at >= 0 && bytes.subarray(at, at + end - start).equals(a.subarray(start, end)),
  );
  if (place === undefined) return undefined;
  const cut = place + middle - start;
  return [
    [a.subarray(0, middle), b.subarray(0, cut)],
    [a.subarray(middle), b.subarray(cut)],
  ];
}

/** The stretches in which two versions of a file differ, in order, so that the rest need not be read. */
export function changedSpans(old: ComparedFile, now: ComparedFile, context: number): Span[] {
  if (old.charset !== now.charset || UNCUTTABLE.test(old.charset))
    return [{ old, now, linesBefore: 0 }];
  let searches = MOST_SEARCHES;

  function differing(whole: Pair): Pair[] {
    const pair = trimmed(whole, context);
    if (!pair) return [];
    for (const share of pair[0].length > LONG_SPAN ? [1 / 2, 1 / 4, 3 / 4] : []) {
      const cut = searches-- > 0 && halves(pair, share, context);
      if (cut) return cut.flatMap(differing);
    }
    return [pair];
  }

  const { bytes } = old;
  let [counted, linesBefore] = [0, 0];
  return differing([bytes, now.bytes]).map(([a, b]) => {
    const start = a.byteOffset - bytes.byteOffset;
    linesBefore += countLines(bytes.subarray(counted, start));
    counted = start;
    return { old: { ...old, bytes: a }, now: { ...now, bytes: b }, linesBefore };
  });
}
