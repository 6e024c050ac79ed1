import type { DecimalMark } from "@/lib/text/tables/values";

export type Column = {
  /** In characters: of its longest line. */
  width: number;
  isNumeric: boolean;
};

/**
 * A file's rows, title and header included. They are one text and its offsets, since millions of
 * small strings would take seconds to pass to or from a worker.
 */
export type Table = {
  /** Every cell, each followed by a tab. */
  text: string;
  /** Where each cell starts in the text, and then where the text ends. */
  cellStarts: Uint32Array;
  /** Each row's first cell, and then the number of cells. */
  rowStarts: Uint32Array;
  /** The lines of the source on which each row starts and ends. */
  lines: Uint32Array;
  lastLines: Uint32Array;
  columns: Column[];
  /** How many rows stand above the table, as its title. */
  above: number;
  /** A guess, which the reader can overrule. */
  hasHeader: boolean;
  hasTotals: boolean;
  /** For a column whose own numbers could be read either way. */
  decimalMark: DecimalMark;
};

export type Cells = Pick<Table, "text" | "cellStarts" | "rowStarts">;

export const cellCount = ({ rowStarts }: Cells, row: number): number =>
  (rowStarts[row + 1] ?? 0) - (rowStarts[row] ?? 0);

/** A short row's missing cells are empty. The offset is within `rowText`. */
export function cellAt(
  table: Cells,
  row: number,
  column: number,
): { text: string; offset: number } {
  if (column >= cellCount(table, row)) return { text: "", offset: 0 };
  const { text, cellStarts, rowStarts } = table;
  const first = rowStarts[row] ?? 0;
  const [start = 0, next = 0] = [cellStarts[first + column], cellStarts[first + column + 1]];
  return { text: text.slice(start, next - 1), offset: start - (cellStarts[first] ?? 0) };
}

export const cellsOf = (table: Cells, row: number): string[] =>
  Array.from({ length: cellCount(table, row) }, (_, column) => cellAt(table, row, column).text);

/** A row on one line, as it is filtered and searched. */
export function rowText({ text, cellStarts, rowStarts }: Cells, row: number): string {
  const [start = 0, next = 0] = [
    cellStarts[rowStarts[row] ?? 0],
    cellStarts[rowStarts[row + 1] ?? 0],
  ];
  return text.slice(start, next - 1).replace(/[\r\n]/g, " ");
}

/** The row that holds a line, or else the next. */
export function rowAtLine({ lastLines }: Table, line: number): number {
  const row = lastLines.findIndex((last) => last >= line);
  return row < 0 ? lastLines.length - 1 : row;
}

/** As a spreadsheet names its columns: A to Z, then AA. */
export const columnLetters = (column: number): string =>
  (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) +
  String.fromCodePoint(65 + (column % 26));
