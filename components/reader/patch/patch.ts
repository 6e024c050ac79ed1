/** What a line of the source is. `header` lines name a file, and a `remark` is "\ No newline…". */
export const Kind = {
  text: 0,
  commit: 1,
  header: 2,
  hunk: 3,
  miscountedHunk: 4,
  remark: 5,
  context: 6,
  removed: 7,
  added: 8,
} as const;

export const isCode = (kind: number = Kind.text): boolean => kind >= Kind.context;
export const isHunk = (kind?: number): boolean =>
  kind === Kind.hunk || kind === Kind.miscountedHunk;

export type PatchFile = {
  /** Its first line, and the first after its header. */
  line: number;
  bodyLine: number;
  /** Empty if its hunks came without a header. */
  name: string;
  earlierName?: string;
  /** As in "renamed" and "binary". */
  facts: string[];
  added: number;
  removed: number;
  /** How many signs start each line: one for each parent of a merge. */
  signs: number;
};

export type Commit = { line: number; subject: string };

/** A text, and where each line starts in it. Lines count from 1. */
export type Lines = { text: string; starts: Uint32Array; count: number };

/** The arrays are by line, since a patch may have millions. */
export type Patch = Lines & {
  kinds: Uint8Array;
  /** The line's number in the file before and after the change, or 0. */
  before: Uint32Array;
  after: Uint32Array;
  /** The added line that took a removed one's place and the other way round, or 0. */
  partners: Uint32Array;
  files: PatchFile[];
  commits: Commit[];
};

export function linesOf(text: string): Lines {
  const starts = [0, 0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  if (!text.endsWith("\n")) starts.push(text.length + 1);
  return { text, starts: Uint32Array.from(starts), count: starts.length - 2 };
}

export const endsInReturn = ({ text, starts }: Lines, line: number): boolean =>
  text[(starts[line + 1] ?? 0) - 2] === "\r";

/** Without its line end. It is empty beyond the last line. */
export function lineAt(lines: Lines, line: number): string {
  if (line > lines.count) return "";
  const end = (lines.starts[line + 1] ?? 0) - (endsInReturn(lines, line) ? 2 : 1);
  return lines.text.slice(lines.starts[line], end);
}

/** Enough of a line to tell what it is. */
export const startOf = (lines: Lines, line: number): string => lineAt(lines, line).slice(0, 2000);
