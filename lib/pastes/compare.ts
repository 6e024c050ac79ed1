import { structuredPatch } from "diff";
import { inTurn } from "@/lib/platform/in-turn";
import { textOf } from "@/lib/text/decode";

// Comparing can take quadratic time, on the thread that serves everyone.
const MAX_BYTES = 1024 * 1024;
/** Splitting into lines comes before the first look at the clock. */
const MAX_LINES_READ = 100_000;
const MAX_MILLISECONDS = 100;
const MAX_LINES_SHOWN = 2000;

type File = { name: string | null; charset: string; bytes: Uint8Array };

/** Each line starts with "+", "-", a space, or a backslash for a remark. */
export type Hunk = { newStart: number; lines: string[] };

export type FileChange = {
  before?: string | null;
  after?: string | null;
  /** Empty if at most the name, the line ends or the charset changed. */
  hunks: Hunk[] | "too_large";
};

const sameBytes = (a: File, b: File): boolean => Buffer.compare(a.bytes, b.bytes) === 0;

/** By name. Where one name went and one came, that is taken for a renaming. */
function pair(before: File[], after: File[]): [File | undefined, File | undefined][] {
  const namesake = (file: File, among: File[]): File | undefined =>
    among.find(({ name }) => name === file.name);
  const gone = before.filter((file) => !namesake(file, after));
  const added = after.filter((file) => !namesake(file, before));
  const renamed = gone.length === 1 && added.length === 1 ? gone.pop() : undefined;
  return [
    ...after.map((file): [File | undefined, File] => [namesake(file, before) ?? renamed, file]),
    ...gone.map((file): [File, undefined] => [file, undefined]),
  ];
}

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

/** The files that differ between two revisions. The limits are for all of them together. */
function compareNow(before: File[], after: File[]): FileChange[] {
  const deadline = Date.now() + MAX_MILLISECONDS;
  let bytesLeft = MAX_BYTES;
  let linesToRead = MAX_LINES_READ;
  let linesToShow = MAX_LINES_SHOWN;

  function hunksOf(old?: File, now?: File): FileChange["hunks"] {
    if (old && now && sameBytes(old, now)) return [];
    const size = (old?.bytes.length ?? 0) + (now?.bytes.length ?? 0);
    const timeout = deadline - Date.now();
    if (size > bytesLeft || timeout <= 0) return "too_large";
    bytesLeft -= size;
    const [from, to] = [old ? textOf(old) : "", now ? textOf(now) : ""];
    const read = (from + to).split("\n", linesToRead + 1).length;
    if (read > linesToRead) return "too_large";
    linesToRead -= read;
    const patch = structuredPatch("", "", withLineFeeds(from), withLineFeeds(to), "", "", {
      context: 3,
      maxEditLength: linesToShow,
      timeout,
    });
    const lines = patch?.hunks.reduce((sum, hunk) => sum + hunk.lines.length, 0) ?? 0;
    if (!patch || lines > linesToShow) return "too_large";
    linesToShow -= lines;
    return patch.hunks;
  }

  return pair(before, after)
    .filter(([old, now]) => !old || !now || old.name !== now.name || !sameBytes(old, now))
    .map(([old, now]) => ({ before: old?.name, after: now?.name, hunks: hunksOf(old, now) }));
}

export const compareFiles = (before: File[], after: File[]): Promise<FileChange[]> =>
  inTurn(() => compareNow(before, after));
