import { levelOf } from "@/lib/text/logs/level-names";
import { sampleOf, tableText } from "@/lib/text/tables/dialect";
import { headingOf, namesValues } from "@/lib/text/tables/heading";
import { isFilled, isValue } from "@/lib/text/tables/values";

/** The share of rows that must have the usual number of cells. */
const MIN_SHARE = 0.8;
/** A long text has been cut to a number of bytes, which may be far fewer characters. */
const SURELY_WHOLE = 1500;
const JUDGED = { rows: 60, columns: 40 };

const isMostly = <T>(all: T[], test: (each: T) => boolean): boolean =>
  all.filter(test).length > all.length / 2;

/** A call or a list that its own commas have cut. */
const isUnbalanced = (cell: string): boolean =>
  cell.split(/[([{]/).length !== cell.split(/[)\]}]/).length;

const isLabel = (cell: string): boolean =>
  cell.length <= 80 && !isUnbalanced(cell) && !/[={};]|\d:\d\d|^\s*(\/[/*]|[-*] )/.test(cell);

const isWord = (cell: string): boolean => /^\p{L}[\p{L}\d_ -]{1,20}$/u.test(cell);

/** Sentences and code put a space after a comma. Spreadsheets do not. */
const isSpaced = (cells: string[]): boolean =>
  isMostly(cells.slice(1).filter(isFilled), (cell) => cell.startsWith(" "));

/** A level, a time with more in its cell, or Go's verdict on a package. Python's logs have a comma before their milliseconds. */
const isLogLine = (cells: string[]): boolean =>
  cells.some(
    (cell) =>
      levelOf(cell.replace(/^\W|\W$/g, "")) !== undefined ||
      (/\d\d:\d\d:\d\d/.test(cell) && !isValue(cell)),
  ) ||
  /^(ok {2}|\? {3}|FAIL)$/.test(cells[0] ?? "") ||
  /\d:\d\d:\d\d,\d{3}\b[^,]/.test(cells.join(",").slice(0, 200));

const isCode = (cells: string[]): boolean =>
  cells.some(isUnbalanced) ||
  /^[\t<%.]|^ {2}|^#[a-z]|^\w[\w.]{0,40} ?=|:$/.test(cells[0] ?? "") ||
  cells.join("").endsWith(";");

type Grid = { top: string[]; rows: string[][]; columns: string[][]; isTabbed: boolean };

/** Without a header, numbers or dates must show the columns. */
function isBareTable({ top, rows, columns, isTabbed }: Grid): boolean {
  const hasValues = columns.map((cells) => isMostly(cells, isValue));
  if (rows.length < 2 || isMostly([top, ...rows], isLogLine)) return false;
  if (columns.length > 2) return hasValues.includes(true);
  // A number and then a tab is how many commands list things.
  return hasValues[1] === true && (isTabbed || rows.length > 4);
}

/** "csv" or "tsv", for a text that can hardly be anything but a table. */
export function tableFormat(source: string): "csv" | "tsv" | undefined {
  const { text, named } = tableText(source);
  if (named) return named === "\t" ? "tsv" : "csv";
  const sample = sampleOf(text, undefined, {
    most: JUDGED.rows,
    isCut: text.length > SURELY_WHOLE,
  });
  const { dialect, records, width } = sample;
  if (width < 2 || dialect.delimiter === "|") return undefined;
  const { above, hasHeader } = headingOf(sample);
  const table = records.slice(above);
  const evenShare = table.filter(({ cells }) => cells.length === width).length / table.length;
  if (evenShare < MIN_SHARE || above > table.length) return undefined;

  const [top = [], ...rows] = table.map(({ cells }) => cells.slice(0, JUDGED.columns));
  // Ending each line alike makes no column.
  const columns = top
    .map((_, column) => rows.map((cells) => cells[column] ?? ""))
    .filter((cells) => cells.some(isFilled));
  const isTabbed = dialect.delimiter === "\t";
  const isIndented = top[0] === "" && isMostly(rows, ([first]) => first === "");
  if (columns.length < 2 || isIndented || isMostly(rows, isCode)) return undefined;

  const isNamed =
    hasHeader && top.filter(isFilled).length >= columns.length - 1 && top.every(isLabel);
  const isWide = columns.length > 2;
  const mayBeProse = !isTabbed && isMostly([top, ...rows], isSpaced);

  // The less that shows, the more rows and columns it takes.
  function isTable(): boolean {
    if (isNamed && namesValues(table)) return isWide || (rows.length > 1 && !mayBeProse);
    if (mayBeProse || evenShare < 1) return false;
    if (!isNamed || top.some(isValue) || isLogLine(top.slice(0, 2)))
      return isBareTable({ top, rows, columns, isTabbed });
    const hasWords = above === 0 && top.every(isWord);
    return rows.length > 1 ? isWide || hasWords : isWide && hasWords;
  }
  if (!isTable()) return undefined;
  return isTabbed ? "tsv" : "csv";
}
