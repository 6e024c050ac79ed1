import { isNamePair } from "./file-header";
import { Kind, type Lines, type Patch, type PatchFile, startOf } from "./patch";

const HEADER = /^@{2,9} ((?:-\d{1,9}(?:,\d+)? ){1,8}\+\d{1,9}(?:,\d+)?) @@/;

type Range = { start: number; length: number };

/** A range for each parent, and last for the result. Its lines run from `line + 1` up to `until`. */
export type Hunk = { line: number; until: number; ranges: Range[]; isMiscounted: boolean };

/** Undefined if it is no line of a hunk. An editor may have trimmed a blank line's spaces. */
function signsAt(lines: Lines, line: number, count: number): string | undefined {
  const signs = startOf(lines, line).slice(0, count).padEnd(count);
  return line <= lines.count && /^([ +]+|[ -]+)$/.test(signs) ? signs : undefined;
}

const isRemark = (lines: Lines, line: number): boolean => startOf(lines, line).startsWith("\\ ");

/** Whether a line with these signs is in that parent or, after the last parent, in the result. */
const isIn = (signs: string, version: number): boolean =>
  signs.includes("-") ? signs[version] === "-" : signs[version] !== "+";

/** Where the header's counts come out even. They alone tell a removed "-- x" from a file's name. */
function countedEnd(lines: Lines, from: number, ranges: Range[]): number | undefined {
  const left = ranges.map(({ length }) => length);
  let line = from;
  for (; left.some(Boolean) || isRemark(lines, line); line++) {
    if (isRemark(lines, line)) continue;
    const signs = signsAt(lines, line, ranges.length - 1);
    if (!signs) return undefined;
    for (const [version, count] of left.entries()) {
      if (!isIn(signs, version)) continue;
      if (count === 0) return undefined;
      left[version] = count - 1;
    }
  }
  return line;
}

/** The next file's names, a mail's signature, or the rule between Subversion's revisions. */
function endsHunk(lines: Lines, line: number): boolean {
  if (isNamePair(lines, line)) return true;
  const text = startOf(lines, line);
  return /^(-- ?|---|-{72})$/.test(text) && !/^[-+\\]|^ (?!.* \| )/.test(startOf(lines, line + 1));
}

/** Where the lines stop looking like a hunk's, and whether any of them is a change. */
function apparentEnd(
  lines: Lines,
  from: number,
  count: number,
): { until: number; changes: boolean } {
  let [until, changes] = [from, false];
  for (let line = from; !endsHunk(lines, line); line++) {
    const signs = isRemark(lines, line) ? " " : signsAt(lines, line, count);
    if (!signs) break;
    changes ||= signs.trim() !== "";
    if (startOf(lines, line) !== "") until = line + 1;
  }
  return { until, changes };
}

/** The hunk whose header is this line, if it is one. It may have been cut short, or edited by hand. */
export function hunkAt(lines: Lines, line: number): Hunk | undefined {
  const ranges = HEADER.exec(startOf(lines, line))?.[1]
    ?.split(" ")
    .map((range) => range.slice(1).split(",").map(Number))
    .map(([start = 0, length = 1]) => ({ start, length }));
  if (!ranges) return undefined;
  const counted = countedEnd(lines, line + 1, ranges);
  if (counted && startOf(lines, counted) === "")
    return { line, ranges, until: counted, isMiscounted: false };
  const { until, changes } = apparentEnd(lines, counted ?? line + 1, ranges.length - 1);
  return counted && !changes
    ? { line, ranges, until: counted, isMiscounted: false }
    : { line, ranges, until, isMiscounted: true };
}

/** Gives a hunk's lines their kinds, numbers and partners, and counts them for their file. */
export function markHunk(patch: Patch, hunk: Hunk, file: PatchFile): void {
  const { kinds, partners } = patch;
  const count = hunk.ranges.length - 1;
  let [before = 0, after = 0] = [0, count].map((at) => Math.max(1, hunk.ranges[at]?.start ?? 0));
  /** The first removed line that no added one has yet taken the place of. */
  let waiting = 0;
  kinds[hunk.line] = hunk.isMiscounted ? Kind.miscountedHunk : Kind.hunk;
  file.signs = count;

  for (let line = hunk.line + 1; line < hunk.until; line++) {
    const signs = signsAt(patch, line, count);
    if (!signs) {
      kinds[line] = Kind.remark;
      continue;
    }
    if (isIn(signs, 0)) patch.before[line] = before++;
    if (isIn(signs, count)) patch.after[line] = after++;
    if (signs.includes("-")) {
      if (kinds[line - 1] !== Kind.removed) waiting = line;
      kinds[line] = Kind.removed;
      file.removed++;
    } else if (signs.includes("+")) {
      if (count === 1 && kinds[waiting] === Kind.removed) {
        partners[line] = waiting;
        partners[waiting++] = line;
      }
      kinds[line] = Kind.added;
      file.added++;
    } else {
      kinds[line] = Kind.context;
      waiting = 0;
    }
  }
}
