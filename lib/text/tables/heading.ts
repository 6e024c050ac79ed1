import type { Sample } from "./dialect";
import type { TableRecord } from "./records";
import { isFilled, isNumber, isValue } from "./values";

/** A title and its notes are no longer than this. */
const MOST_ABOVE = { records: 30, cells: 20 };
const JUDGED = { records: 20, columns: 50 };

export type Heading = {
  /** How many records stand above the table, as its title. */
  above: number;
  hasHeader: boolean;
};

const filledIn = ({ cells }: TableRecord): number => cells.filter(isFilled).length;

/** Such as 2019, 2020 and 2021, which name columns though they are numbers. */
function hasYears(cells: string[]): boolean {
  const years = cells.filter(isValue);
  const steps = new Set(years.slice(1).map((year, at) => Number(year) - Number(years[at])));
  return years.every((year) => /^(19|20)\d\d$/.test(year)) && steps.size === 1 && !steps.has(0);
}

/** Such as 2024-01 and 2024-02, above columns of numbers. */
const isDateAbove = (top: string, below: string[]): boolean =>
  isValue(top) && !isNumber(top) && below.every(isNumber);

/** Whether the first record names the numbers and dates below it. Undefined if nothing shows. */
export function namesValues([first, ...below]: TableRecord[]): boolean | undefined {
  const cells = first?.cells.slice(0, JUDGED.columns) ?? [];
  const rows = below.slice(0, JUDGED.records);
  const columns = cells
    .map((top, at) => ({ top, filled: rows.map((row) => row.cells[at] ?? "").filter(isFilled) }))
    .filter(
      ({ top, filled }) => isFilled(top) && filled.filter(isValue).length > 0.7 * filled.length,
    );
  const tops = columns.map(({ top }) => top);
  if (tops.length === 0) return rows.length === 0 && cells.some(isValue) ? false : undefined;
  const names = tops.filter((top) => !isValue(top) && !/^\s*(n\/?a|nan|null|[-?])\s*$/i.test(top));
  // A data frame leaves its corner empty, and may number its columns.
  const isNumbered = cells.length > 2 && cells.every((top, at) => top === (at ? `${at - 1}` : ""));
  const hasDates = columns.some(({ top, filled }) => isDateAbove(top, filled));
  return names.length > 0 || isNumbered || hasDates || hasYears(cells);
}

/** Where the table starts, and whether with a header. In doubt it has one, as most do. */
export function headingOf({ records, width }: Sample): Heading {
  const counts = records.map(filledIn);
  const usual = counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
  const filled = (at: number): number => counts[at] ?? 0;
  const start = records.slice(0, MOST_ABOVE.records);

  const first = start.findIndex(
    ({ cells }, at) =>
      filled(at) > MOST_ABOVE.cells ||
      (cells.length >= width && isFilled(cells[width - 1] ?? "")) ||
      filled(at) > Math.max(1, usual / 2),
  );
  // Notes such as "Account;12345" can be nearly as wide as the table below them.
  const fuller = start.findIndex(({ cells, line }, at) => {
    if (at <= first || filled(at) < usual || cells.some(isValue)) return false;
    const isFullest = counts.slice(0, at).every((n) => n < filled(at) && n <= MOST_ABOVE.cells);
    const followsGap = line > (records[at - 1]?.lastLine ?? 0) + 1;
    return isFullest && (followsGap || namesValues(records.slice(at)) === true);
  });
  const above = Math.max(0, first, fuller);
  if (namesValues(records.slice(above)) !== false) return { above, hasHeader: true };
  // Above bare data, a line with an empty corner is a header that names few columns.
  const before = records[above - 1]?.cells;
  const isSparse =
    before?.length === width && before[0] === "" && namesValues(records.slice(above - 1)) === true;
  return { above: above - Number(isSparse), hasHeader: isSparse };
}
