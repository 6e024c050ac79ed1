import type { EncodedText } from "@/lib/text/decode";

/** Lines count from 1, by LF. `last` may lie beyond the end. */
export type LineChoice =
  | { kind: "lines"; first: number; last: number }
  | { kind: "tail"; count: number };

type Span = { start: number; end: number };

const LF = 0x0a;

/** In every other charset, that byte is never a part of another character. */
const LINE_FEEDS: Record<string, number[]> = { "utf-16le": [LF, 0], "utf-16be": [0, LF] };

/** Even, so that it cuts no unit of UTF-16. */
const NEAR_BYTES = 64 * 1024;

function spanOf({ bytes, charset }: EncodedText, choice: LineChoice): Span {
  const [lead, trail] = LINE_FEEDS[charset] ?? [LF];
  const width = trail === undefined ? 1 : 2;
  const isLineFeed = (at: number): boolean =>
    bytes[at] === lead && (width === 1 || bytes[at + 1] === trail);

  function skipLines(from: number, count: number): number {
    let at = from;
    for (let left = count; left > 0 && at < bytes.length; at += width) if (isLineFeed(at)) left--;
    return Math.min(at, bytes.length);
  }

  if (choice.kind === "lines") {
    const start = skipLines(0, choice.first - 1);
    return { start, end: skipLines(start, choice.last - choice.first + 1) };
  }
  // The last character belongs to the last line, even if it is a line feed.
  let at = (Math.ceil(bytes.length / width) - 2) * width;
  for (let left = choice.count; at >= 0; at -= width) if (isLineFeed(at) && --left === 0) break;
  return { start: Math.max(0, at + width), end: bytes.length };
}

/** The exact bytes of those lines, as a view of the file's. Nothing is decoded. */
export function chosenLines(file: EncodedText, choice: LineChoice): Uint8Array {
  const { start, end } = spanOf(file, choice);
  return file.bytes.subarray(start, end);
}

/** The same, in a time that does not grow with the file. Undefined if they lie too far into it. */
export function nearbyLines(file: EncodedText, choice: LineChoice): Uint8Array | undefined {
  const size = file.bytes.length;
  if (size <= NEAR_BYTES) return chosenLines(file, choice);
  const isTail = choice.kind === "tail";
  const bytes = isTail
    ? file.bytes.subarray(size - NEAR_BYTES + (size % 2))
    : file.bytes.subarray(0, NEAR_BYTES);
  const { start, end } = spanOf({ bytes, charset: file.charset }, choice);
  const isWhole = isTail ? start > 0 : end < bytes.length;
  return isWhole ? bytes.subarray(start, end) : undefined;
}
