import { BLOCK_LENGTH } from "@/components/reader/text/blocks";
import { type Chunk, rowLineOf } from "./chunks";
import { endsInReturn, isCode, isHunk, Kind, lineAt, type Patch } from "./patch";

export type Side = "before" | "after";

/** A line, or a part of a long one that begins at `offset`. Without a side it has the whole width. */
export type Cell = {
  line: number;
  kind: number;
  offset: number;
  signs: string;
  text: string;
  side?: Side;
};

export type PatchRow = { line: number; hunk: number; cells: Cell[] };

export const isOnSide = (kind: number | undefined, side: Side): boolean =>
  isCode(kind) && kind !== (side === "before" ? Kind.added : Kind.removed);

/** A carriage return is shown where it is a difference. */
export function shownLine(patch: Patch, line: number): string {
  const partner = patch.partners[line];
  const isEnded = (patch.starts[(partner ?? 0) + 1] ?? 0) <= patch.text.length;
  const differs = partner && isEnded && endsInReturn(patch, line) && !endsInReturn(patch, partner);
  return lineAt(patch, line) + (differs ? "\r" : "");
}

/** Never between the halves of a surrogate pair. */
function cutFor(text: string, part: number): number {
  const at = part * BLOCK_LENGTH;
  return at + Number(/[\uDC00-\uDFFF]/.test(text.charAt(at)));
}

export function rowsOf(patch: Patch, chunk: Chunk, isSplit: boolean): PatchRow[] {
  const { kinds, partners } = patch;
  const { part } = chunk;
  const signCount = patch.files[chunk.file]?.signs ?? 1;

  function cellOf(line: number, side?: Side): Cell {
    const kind = kinds[line] ?? Kind.text;
    const whole = shownLine(patch, line);
    const offset = part ? cutFor(whole, part) : 0;
    const text = part === undefined ? whole : whole.slice(offset, cutFor(whole, part + 1));
    const signs = isCode(kind) && !part ? text.slice(0, signCount) : "";
    return { line, kind, offset, signs, text: text.slice(signs.length), side };
  }

  function cellsOf(line: number): Cell[] {
    // A merge has more than two sides.
    if (!isSplit || signCount > 1) return [cellOf(line)];
    const kind = kinds[line];
    const remarkedOn = kind === Kind.remark ? kinds[line - 1] : undefined;
    if (remarkedOn === Kind.removed) return [cellOf(line, "before")];
    if (remarkedOn === Kind.added) return [cellOf(line, "after")];
    if (!isCode(kind)) return [cellOf(line)];
    const after = kind === Kind.removed ? partners[line] : line;
    return [
      ...(kind === Kind.added ? [] : [cellOf(line, "before")]),
      ...(after ? [cellOf(after, "after")] : []),
    ];
  }

  const rows: PatchRow[] = [];
  for (let { from: line, hunk } = chunk; line < chunk.until; line++) {
    if (isHunk(kinds[line])) hunk = line;
    if (rowLineOf(patch, line, isSplit) === line) rows.push({ line, hunk, cells: cellsOf(line) });
  }
  return rows;
}
