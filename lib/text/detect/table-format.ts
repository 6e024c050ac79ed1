import { levelOf } from "@/lib/text/logs/level-names";
import { sampleOf, tableText } from "@/lib/text/tables/dialect";
import { headingOf, namesValues } from "@/lib/text/tables/heading";
import { isFilled } from "@/lib/text/tables/records";
import { isValue } from "@/lib/text/tables/values";

/** The share of rows that must have the usual number of cells. */
const MIN_SHARE = 0.8;
const SURELY_WHOLE = 1500;
const JUDGED = { rows: 40, columns: 40 };

const isMostly = <T>(all: T[], test: (each: T) => boolean): boolean =>
  all.filter(test).length > all.length / 2;

/** A call or a list that its own commas have cut. */
const isUnbalanced = (cell: string): boolean =>
  cell.split(/[([{]/).length !== cell.split(/[)\]}]/).length;

const isLabel = (cell: string): boolean =>
  cell.length <= 80 && !isUnbalanced(cell) && !/[={};]|\d:\d\d|^\s*(\/[/*]|[-*] )/.test(cell);

/** Sentences and code put a space after a comma. Spreadsheets do not. */
const isSpaced = (cells: string[]): boolean =>
  isMostly(cells.slice(1).filter(isFilled), (cell) => cell.startsWith(" "));

/** A level, or a time with more in its cell. Python's logs have a comma before their milliseconds. */
const isLogLine = (cells: string[]): boolean =>
  cells.some(
    (cell) =>
      levelOf(cell.replace(/^\W|\W$/g, "")) !== undefined ||
      (/\d\d:\d\d:\d\d/.test(cell) && !isValue(cell)),
  ) || /\d:\d\d:\d\d,\d{3}\b[^,]/.test(cells.join(",").slice(0, 200));

const isCode = (cells: string[]): boolean =>
  cells.some(isUnbalanced) || /^\s|^\w[\w.]{0,40} ?=/.test(cells[0] ?? "") || cells.join("").endsWith(";");

/** "csv" or "tsv", for a text that can hardly be anything but a table. */
export function tableFormat(source: string): "csv" | "tsv" | undefined {
  const { text, named } = tableText(source);
  if (named) return named === "\t" ? "tsv" : "csv";
  // A long text has been cut to a number of bytes, which may be far fewer characters.
  const sample = sampleOf(text, undefined, text.length > SURELY_WHOLE);
  const { dialect, records, width } = sample;
  if (width < 2 || dialect.delimiter === "|") return undefined;
  const { above, hasHeader } = headingOf(sample);
  const table = records.slice(above);
  const even = table.filter(({ cells }) => cells.length === width);
  if (even.length < MIN_SHARE * table.length || above > table.length) return undefined;

  const [top = [], ...rows] = table
    .slice(0, JUDGED.rows)
    .map(({ cells }) => cells.slice(0, JUDGED.columns));
  const columns = top.map((_, column) => rows.map((cells) => cells[column] ?? ""));
  // Indenting, or ending each line alike, makes no column.
  const used = columns.filter((cells) => cells.some(isFilled)).length;
  const isTabbed = dialect.delimiter === "\t";
  const isIndented = isMostly(rows, ([first]) => first === "") && top[0] === "";
  if (used < 2 || isIndented || isMostly(rows, isCode)) return undefined;

  const isNamed = hasHeader && top.filter(isFilled).length >= used - 1 && top.every(isLabel);
  const isCertain = isNamed && namesValues(table) === true;
  if (!isTabbed && isMostly([top, ...rows], isSpaced) && !(isCertain && used > 2)) return undefined;
  const hasNames = isNamed && !top.some(isValue) && levelOf(top[1] ?? "") === undefined;
  if (!hasNames && isMostly(rows, isLogLine)) return undefined;

  // The less that shows, the more rows and columns it takes.
  const isExact = even.length === table.length;
  const hasValues = columns.some((cells) => isMostly(cells, isValue));
  const isTable = isCertain
    ? rows.length > 1 || used > 2
    : hasNames
      ? isExact && rows.length > 1 && (used > 2 || (above === 0 && top.every((cell) => /^[\p{L}_ ]{2,20}$/u.test(cell))))
      : isExact && hasValues && rows.length > 1 && (used > 2 || rows.every((cells) => cells.every(isValue)));
  if (!isTable) return undefined;
  return isTabbed ? "tsv" : "csv";
}
