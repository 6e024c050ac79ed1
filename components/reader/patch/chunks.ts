import { BLOCK_LENGTH } from "@/components/reader/text/blocks";
import { isCode, isHunk, Kind, lineAt, type Patch } from "./patch";

const CHUNK_LINES = 64;
/** As the style sheet has it. */
const TAB_COLUMNS = 4;

type Size = { rows: number; length: number };

/** Lines that are laid out together, or one `part` of a very long line. No two files share one. */
export type Chunk = {
  from: number;
  until: number;
  part?: number;
  /** The last file and hunk to start at or before its first line: an index, and a line. */
  file: number;
  hunk: number;
  unified: Size;
  split: Size;
};

/** `widest` is the longest line of code that can go unwrapped, in columns. */
export type LaidOutPatch = Patch & { chunks: Chunk[]; widest: number; highestNumber: number };

/** Side by side, an added line stands in the row of the one that it replaced. */
export const rowLineOf = ({ kinds, partners }: Patch, line: number, isSplit: boolean): number =>
  (isSplit && kinds[line] === Kind.added && partners[line]) || line;

const columnsOf = (text: string): number =>
  text.replaceAll("\t", " ".repeat(TAB_COLUMNS)).replace(/[^ -\u10FF]/g, "  ").length;

export function layOut(patch: Patch): LaidOutPatch {
  const { kinds, partners, files } = patch;
  const chunks: Chunk[] = [];
  let [file, hunk, widest, highestNumber] = [-1, 0, 0, 0];

  function start(from: number, part?: number): Chunk {
    const [unified, split] = [
      { rows: 0, length: 0 },
      { rows: 0, length: 0 },
    ];
    const chunk = { from, until: from, part, file, hunk, unified, split };
    chunks.push(chunk);
    return chunk;
  }

  /** A length below 0 is a row that is not there. */
  function add(chunk: Chunk, lengths: Record<"unified" | "split", number>): void {
    chunk.until++;
    for (const layout of ["unified", "split"] as const) {
      if (lengths[layout] < 0) continue;
      chunk[layout].rows++;
      chunk[layout].length += Math.min(lengths[layout], BLOCK_LENGTH);
    }
  }

  let open: Chunk | undefined;
  for (let line = 1; line <= patch.count; line++) {
    const text = lineAt(patch, line);
    const startsFile = files[file + 1]?.line === line;
    if (startsFile) file++;
    if (isHunk(kinds[line])) hunk = line;
    highestNumber = Math.max(highestNumber, patch.before[line] ?? 0, patch.after[line] ?? 0);
    const longer = Math.max(text.length, lineAt(patch, partners[line] || line).length);
    const hasRow = rowLineOf(patch, line, true) === line;

    if (longer > BLOCK_LENGTH) {
      for (let at = 0; at < longer; at += BLOCK_LENGTH) {
        const unified = at === 0 ? text.length : text.length - at || -1;
        add(start(line, at / BLOCK_LENGTH), { unified, split: hasRow ? longer - at : -1 });
      }
      open = undefined;
      continue;
    }
    if (isCode(kinds[line]) && text.length * TAB_COLUMNS > widest)
      widest = Math.max(widest, columnsOf(text));
    const length = open ? Math.max(open.unified.length, open.split.length) : 0;
    if (!open || startsFile || line - open.from >= CHUNK_LINES || length > BLOCK_LENGTH)
      open = start(line);
    const isFolded = kinds[line] === Kind.header && !startsFile;
    if (isFolded) open.until++;
    else add(open, { unified: text.length, split: hasRow ? longer : -1 });
  }
  return { ...patch, chunks, widest, highestNumber };
}

/** The chunk that shows this place in a line. */
export function chunkAt({ chunks }: LaidOutPatch, line: number, offset = 0): number {
  const last = chunks.findLastIndex(
    ({ from, part = 0 }) => from < line || (from === line && part * BLOCK_LENGTH <= offset),
  );
  return Math.max(0, last);
}
