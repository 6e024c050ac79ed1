import { isNumber } from "@/lib/text/tables/values";
import { cellsOf, type Table } from "./table";

/** A cell, by its row's place among those shown. */
export type Position = { place: number; column: number };

const STARTS_FORMULA = /^[\s\p{C}]*[-=+@＝＋－＠]./su;

/** A spreadsheet takes what follows an apostrophe as text. */
const asText = (cell: string): string =>
  STARTS_FORMULA.test(cell) && !isNumber(cell) ? `'${cell}` : cell;

export function forSpreadsheet(cell: string): string {
  const text = asText(cell);
  return /[\t\r\n]|^\s*"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The cells from one to another, as tab-separated text. Over several rows, each keeps its column. */
export function copiedCells(
  table: Table,
  order: Uint32Array,
  from: Position,
  to: Position,
): string {
  const rows = Array.from(order.subarray(from.place, to.place + 1), (row, at) => {
    const cells = cellsOf(table, row).map(forSpreadsheet);
    if (from.place + at === to.place) cells.splice(to.column + 1);
    if (from.place === to.place) cells.splice(0, from.column);
    else if (at === 0) cells.fill("", 0, from.column);
    return cells.join("\t");
  });
  return rows.join("\n");
}
