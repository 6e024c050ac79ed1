import { structuredPatch } from "diff";
import { inTurn } from "@/lib/platform/in-turn";
import { textOf } from "@/lib/text/decode";
import { changedSpan } from "./changed-span";
import { type ComparedFile, pairFiles, sameBytes } from "./pair-files";

// Comparing can take quadratic time, on the thread that serves everyone.
const MAX_BYTES = 1024 * 1024;
/** Splitting into lines comes before the first look at the clock. */
const MAX_LINES_READ = 100_000;
const MAX_MILLISECONDS = 100;
/** Finding the span in a very large file may use up the time, and a small one needs no more than this. */
const LEAST_MILLISECONDS = 20;
const MAX_LINES_SHOWN = 2000;

const CONTEXT = 3;

const NOTHING: ComparedFile = { name: null, charset: "utf-8", bytes: new Uint8Array() };

/** Each line starts with "+", "-", a space, or a backslash for a remark. */
export type Hunk = { newStart: number; lines: string[] };

export type FileChange = {
  before?: string | null;
  after?: string | null;
  /** Empty if at most the name, the line ends or the charset changed. */
  hunks: Hunk[] | "too_large";
};

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

/** The files that differ between two revisions. The limits are for all of them together. */
function compareNow(before: ComparedFile[], after: ComparedFile[]): FileChange[] {
  const deadline = Date.now() + MAX_MILLISECONDS;
  let bytesLeft = MAX_BYTES;
  let linesToRead = MAX_LINES_READ;
  let linesToShow = MAX_LINES_SHOWN;

  function hunksOf(earlier = NOTHING, later = NOTHING): FileChange["hunks"] {
    if (sameBytes(earlier, later)) return [];
    if (Date.now() >= deadline) return "too_large";
    const { old, now, linesBefore } = changedSpan(earlier, later, CONTEXT);
    const size = old.bytes.length + now.bytes.length;
    if (size > bytesLeft) return "too_large";
    bytesLeft -= size;
    const [from, to] = [textOf(old), textOf(now)];
    const read = (from + to).split("\n", linesToRead + 1).length;
    if (read > linesToRead) return "too_large";
    linesToRead -= read;
    const patch = structuredPatch("", "", withLineFeeds(from), withLineFeeds(to), "", "", {
      context: CONTEXT,
      maxEditLength: linesToShow,
      timeout: Math.max(deadline - Date.now(), LEAST_MILLISECONDS),
    });
    const lines = patch?.hunks.reduce((sum, hunk) => sum + hunk.lines.length, 0) ?? 0;
    if (!patch || lines > linesToShow) return "too_large";
    linesToShow -= lines;
    return patch.hunks.map(({ newStart, lines }) => ({ newStart: newStart + linesBefore, lines }));
  }

  return pairFiles(before, after)
    .filter(([old, now]) => !old || !now || old.name !== now.name || !sameBytes(old, now))
    .map(([old, now]) => ({ before: old?.name, after: now?.name, hunks: hunksOf(old, now) }));
}

export const compareFiles = (
  before: ComparedFile[],
  after: ComparedFile[],
): Promise<FileChange[]> => inTurn(() => compareNow(before, after));
