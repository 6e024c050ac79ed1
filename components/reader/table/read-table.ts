import { formatCount } from "@/components/ui/format";
import { dialectsOf, type Sample, sampleOf, tableText } from "@/lib/text/tables/dialect";
import { headingOf } from "@/lib/text/tables/heading";
import { type Dialect, readRecords } from "@/lib/text/tables/records";
import { isFilled, isNumber } from "@/lib/text/tables/values";
import { decimalMarkOf } from "./sort";
import { type Cells, cellsOf, type Column, type Table } from "./table";

/** As many as Excel has. */
const MOST_COLUMNS = 16_384;
const MEASURED_LENGTH = 1000;

const TOTALS =
  /^((grand )?totals?|sum|summe|gesamt(summe|ergebnis)?|insgesamt|total général|totaal|totale|totalt|suma|summa|razem|celkem|итого|всего|合計|合计|总计|합계) ?:?$/i;

/** Characters that take the room of two, and those that are shown as their code. */
const WIDE = /[\t\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\u3000-\u303F\uFF01-\uFF60]/gu;
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Cf}]+/gu;

function widthOf(cell: string): number {
  if (!/[^ -~]/.test(cell)) return cell.length;
  const spread = cell.slice(0, MEASURED_LENGTH).replace(WIDE, "__").replace(UNSEEN, "_U+0000_");
  return Math.max(...spread.split("\n").map(({ length }) => length));
}

type Rows = Cells & Pick<Table, "lines" | "lastLines"> & { widths: number[] };

function readRows(text: string, dialect: Dialect, above: number): Rows | string {
  const parts: string[] = [];
  const [cellStarts, rowStarts] = [[0], [0]];
  const [lines, lastLines, widths]: [number[], number[], number[]] = [[], [], []];
  let length = 0;
  let problem: string | undefined;

  readRecords(text, dialect, ({ cells, line, lastLine, isBroken }) => {
    if (isBroken)
      problem = `A quote on line ${formatCount(line)} is not closed at the end of its cell.`;
    else if (cells.length > MOST_COLUMNS)
      problem = `Line ${formatCount(line)} has more than ${formatCount(MOST_COLUMNS)} columns.`;
    if (problem) return "stop";
    for (const [column, cell] of cells.entries()) {
      cellStarts.push((length += cell.length + 1));
      if (lines.length >= above) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    }
    parts.push(cells.join("\t"));
    rowStarts.push(cellStarts.length - 1);
    lines.push(line);
    lastLines.push(lastLine);
    return undefined;
  });
  return (
    problem ?? {
      text: `${parts.join("\t")}\t`,
      cellStarts: new Uint32Array(cellStarts),
      rowStarts: new Uint32Array(rowStarts),
      lines: new Uint32Array(lines),
      lastLines: new Uint32Array(lastLines),
      widths,
    }
  );
}

function columnsOf(widths: number[], body: Sample["records"]): Column[] {
  return widths.map((width, column) => {
    const filled = body.map(({ cells }) => cells[column] ?? "").filter(isFilled);
    const numbers = filled.filter(isNumber);
    return { width, isNumeric: numbers.length > 0.7 * filled.length };
  });
}

/** A string says why the text is no table. */
export function readTable(source: string): Table | string {
  const { text, named } = tableText(source);
  const sample = sampleOf(text, named);
  const { dialect, records } = sample;
  const { above, hasHeader } = headingOf(sample);

  let read = readRows(text, dialect, above);
  // What shows how quotes are meant may come after the sample.
  const other = dialectsOf(dialect.delimiter).find(({ escape }) => escape !== dialect.escape);
  if (typeof read === "string" && other) {
    const again = readRows(text, other, above);
    if (typeof again !== "string") read = again;
  }
  if (typeof read === "string") return read;
  const { widths, ...rows } = read;
  if (widths.length === 0) return "It has no rows.";

  const body = records.slice(above + Number(hasHeader));
  const label = cellsOf(rows, rows.lines.length - 1).find(isFilled) ?? "";
  return {
    ...rows,
    above,
    hasHeader,
    columns: columnsOf(widths, body),
    hasTotals: TOTALS.test(label.trim()),
    // Spreadsheets use semicolons where the comma is the decimal mark.
    decimalMark: decimalMarkOf(
      body.flatMap(({ cells }) => cells),
      dialect.delimiter === ";" ? "," : ".",
    ),
  };
}
