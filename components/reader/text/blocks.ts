import { NO_PEN, type Pen, penAfter } from "./pen";
import { type Handover, handoverFrom, redrawsEarlierLines } from "./terminal";

/** Small enough that a slow phone lays one out between two frames. */
export const BLOCK_LENGTH = 8192;
const BLOCK_LINES = 128;

/** A stretch of a file that can be shown without looking at the rest. */
export type Block = {
  source: string;
  index: number;
  /** Where it starts in the file's text. */
  offset: number;
  firstLine: number;
  /** The line that the next block starts on. */
  nextLine: number;
  /** It starts inside a line that was too long for one block. */
  continues: boolean;
  /** The lines before it that a terminal would go back and redraw, which it then shows itself. */
  inherited?: Handover;
  pen: Pen;
};

/** Of a file's last block. A final line break starts no line. */
export const lastLineOf = ({ source, nextLine }: Block): number =>
  nextLine - Number(/[\r\n]/.test(source.slice(-1)));

type Cut = { length: number; breaks: number };

function cutAtLineEnd(window: string, lineEnd: string): Cut | undefined {
  let [length, breaks] = [0, 0];
  for (
    let at = window.indexOf(lineEnd);
    at >= 0 && breaks < BLOCK_LINES;
    at = window.indexOf(lineEnd, length)
  ) {
    [length, breaks] = [at + 1, breaks + 1];
  }
  return breaks > 0 ? { length, breaks } : undefined;
}

function cutInsideLine(window: string): Cut {
  // Progress is cut between two drawings. A return in the last place may be half of a CRLF.
  const returnAt = window.lastIndexOf("\r", window.length - 2);
  if (returnAt > 0) return { length: returnAt, breaks: 0 };
  // Never inside an escape sequence, a surrogate pair or a CRLF.
  // oxlint-disable-next-line no-control-regex
  const unfinished = /(\x1b(\[[\d;]*)?|[\r\uD800-\uDBFF])$/.exec(window.slice(-24))?.[0] ?? "";
  return { length: window.length - unfinished.length, breaks: 0 };
}

/**
 * Cuts `text`, which follows `previous` in its file, into blocks. Only the last of them would
 * change if more text came.
 */
export function cutBlocks(text: string, lineEnd: "\n" | "\r", previous?: Block): Block[] {
  const blocks: Block[] = [];
  for (let start = 0, last = previous; start < text.length;) {
    const window = text.slice(start, start + BLOCK_LENGTH);
    const isLast = start + BLOCK_LENGTH >= text.length;
    const lines = cutAtLineEnd(window, lineEnd);
    const cut =
      isLast && lines?.breaks !== BLOCK_LINES
        ? { length: window.length, breaks: lines?.breaks ?? 0 }
        : (lines ?? cutInsideLine(window));

    const source = window.slice(0, cut.length);
    const firstLine = last?.nextLine ?? 1;
    last = {
      source,
      index: last ? last.index + 1 : 0,
      offset: last ? last.offset + last.source.length : 0,
      firstLine,
      nextLine: firstLine + cut.breaks,
      continues: last !== undefined && !last.source.endsWith(lineEnd),
      inherited: last && redrawsEarlierLines(source) ? handoverFrom(last, source) : undefined,
      pen: last ? penAfter(last.pen, last.source) : NO_PEN,
    };
    blocks.push(last);
    start += cut.length;
  }
  return blocks;
}
