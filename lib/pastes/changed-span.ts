import type { ComparedFile } from "./pair-files";

const LINE_FEED = 0x0a;
const BLOCK = 64 * 1024;

/** In these a line feed is not one byte, or does not end all state. */
const UNCUTTABLE = /^(utf-16|iso-2022)/;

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

/** Two versions of a file, less the whole lines at each end that are the same and not wanted as context. */
export function changedSpan(old: ComparedFile, now: ComparedFile, context: number): Span {
  if (old.charset !== now.charset || UNCUTTABLE.test(old.charset))
    return { old, now, linesBefore: 0 };
  const [a, b] = [old.bytes, now.bytes];
  const shorter = Math.min(a.length, b.length);
  const head = commonLength(a, b, shorter, (bytes, from, to) => bytes.subarray(from, to));
  const tail = commonLength(a, b, shorter - head, (bytes, from, to) =>
    bytes.subarray(bytes.length - to, bytes.length - from),
  );

  // One line more at each end, since the first may be the one that changed.
  let [lastDropped, end] = [head, a.length - tail];
  for (let line = 0; line <= context; line++) {
    lastDropped = lastDropped > 0 ? a.lastIndexOf(LINE_FEED, lastDropped - 1) : -1;
    end = a.indexOf(LINE_FEED, end) + 1 || a.length;
  }
  const start = lastDropped + 1;
  let linesBefore = 0;
  for (let index = 0; index < start; index++) if (a[index] === LINE_FEED) linesBefore++;

  const cut = (file: ComparedFile): ComparedFile => ({
    ...file,
    bytes: file.bytes.subarray(start, file.bytes.length - (a.length - end)),
  });
  return { old: cut(old), now: cut(now), linesBefore };
}
