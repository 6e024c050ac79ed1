// The browser runs this too, for an encrypted paste.
import { structuredPatch, type StructuredPatchHunk } from "diff";
import { textOf } from "@/lib/text/decode";
import { changedSpans, type Span } from "./changed-span";
import { type ComparedFile, pairFiles, sameBytes } from "./pair-files";

// Comparing can take quadratic time, on the thread that serves everyone.
const MAX_BYTES = 1024 * 1024;
/** Splitting into lines comes before the first look at the clock. */
const MAX_LINES_READ = 100_000;
const MAX_MILLISECONDS = 100;
/** Finding the spans in a very large file may use up the time, and small ones need no more than this. */
const LEAST_MILLISECONDS = 20;
const MAX_LINES_SHOWN = 2000;

const CONTEXT = 3;

const NOTHING: ComparedFile = { name: null, charset: "utf-8", bytes: new Uint8Array() };

export type FileChange = {
  before?: string | null;
  after?: string | null;
  /** Empty if at most the name, the line ends or the charset changed. */
  hunks: StructuredPatchHunk[] | "too_large";
};

const withoutCrLf = (text: string): string => text.replaceAll("\r\n", "\n");

/** The files that differ between two revisions. The limits are for all of them together. */
export function changesBetween(
  before: ComparedFile[],
  after: ComparedFile[],
  milliseconds = MAX_MILLISECONDS,
): FileChange[] {
  const deadline = Date.now() + milliseconds;
  let bytesLeft = MAX_BYTES;
  let linesToRead = MAX_LINES_READ;
  let linesToShow = MAX_LINES_SHOWN;

  function hunksIn({ old, now }: Span, until: number): FileChange["hunks"] {
    const size = old.bytes.length + now.bytes.length;
    if (size > bytesLeft) return "too_large";
    bytesLeft -= size;
    const [from, to] = [textOf(old), textOf(now)];
    const read = (from + to).split("\n", linesToRead + 1).length;
    if (read > linesToRead) return "too_large";
    linesToRead -= read;
    const patch = structuredPatch("", "", withoutCrLf(from), withoutCrLf(to), "", "", {
      context: CONTEXT,
      maxEditLength: linesToShow,
      timeout: Math.max(until - Date.now(), 1),
    });
    const lines = patch?.hunks.reduce((sum, hunk) => sum + hunk.lines.length, 0) ?? 0;
    if (!patch || lines > linesToShow) return "too_large";
    linesToShow -= lines;
    return patch.hunks;
  }

  function hunksOf(earlier = NOTHING, later = NOTHING): FileChange["hunks"] {
    if (sameBytes(earlier, later)) return [];
    if (Date.now() >= deadline) return "too_large";
    const hunks: StructuredPatchHunk[] = [];
    const spans = changedSpans(earlier, later, CONTEXT);
    const until = Math.max(deadline, Date.now() + LEAST_MILLISECONDS);
    let grown = 0;
    for (const span of spans) {
      const found = hunksIn(span, until);
      if (found === "too_large") return found;
      const [oldShift, newShift] = [span.linesBefore, span.linesBefore + grown];
      for (const hunk of found) {
        hunks.push({
          ...hunk,
          oldStart: hunk.oldStart + oldShift,
          newStart: hunk.newStart + newShift,
        });
        grown += hunk.newLines - hunk.oldLines;
      }
    }
    return hunks;
  }

  return pairFiles(before, after)
    .filter(([old, now]) => !old || !now || old.name !== now.name || !sameBytes(old, now))
    .map(([old, now]) => ({ before: old?.name, after: now?.name, hunks: hunksOf(old, now) }));
}
