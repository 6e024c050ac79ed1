import {
  type DateOrder,
  type DecimalMark,
  isFilled,
  isNumber,
  numberIn,
  timeIn,
} from "@/lib/text/tables/values";

export type Direction = "ascending" | "descending";

/** Above zero if more cells can be read in the first way than in the second. */
function lead<Way>(
  cells: string[],
  read: (cell: string, way: Way) => number | undefined,
  [first, second]: [Way, Way],
): number {
  const reads = (cell: string, way: Way): number => Number(read(cell, way) !== undefined);
  return cells.reduce((sum, cell) => sum + reads(cell, first) - reads(cell, second), 0);
}

/** `1,234` can be either. Its neighbours, such as `1,5`, decide. */
export function decimalMarkOf(cells: string[], inDoubt: DecimalMark): DecimalMark {
  const marked = cells.filter((cell) => /[.,]/.test(cell));
  const points = lead<DecimalMark>(marked, numberIn, [".", ","]);
  if (points === 0) return inDoubt;
  return points > 0 ? "." : ",";
}

/** The same for `01/02/2024`, which in doubt sorts by its year and then as written. With dots, the day is first. */
function dateOrderOf(cells: string[]): DateOrder {
  const dates = cells.filter((cell) => /^\s?\d\d?[./-]\d\d?[./-]\d\d/.test(cell));
  const days = lead<DateOrder>(dates, timeIn, ["day", "month"]);
  if (days === 0) return dates[0]?.includes(".") ? "day" : "month";
  return days > 0 ? "day" : "month";
}

/** An IP address or a version. `192.168.100.200` alone could be a number, but not beside `10.0.0.1`. */
const isDotted = (cell: string): boolean => /^(?!00)\d{1,9}(\.\d{1,9}){2,3}$/.test(cell);

/** The runtime's numeric order knows no sign, fraction or separator, so it is for text alone. */
const { compare: compareText } = new Intl.Collator(undefined, { numeric: true });

/** Numbers with more digits than a double holds, such as ids, still differ. */
const isInexact = (value: number): boolean => Math.abs(value) > Number.MAX_SAFE_INTEGER;

/**
 * The cells' indexes in order: numbers, then dates, then text, and empty cells last, in either
 * direction. Equal cells keep their order.
 */
export function sortedIndexes(
  cells: string[],
  direction: Direction,
  inDoubt: DecimalMark,
): number[] {
  const distinct = [...new Set(cells)].filter(isFilled);
  const [mark, dateOrder] = [decimalMarkOf(distinct, inDoubt), dateOrderOf(distinct)];
  const dottedAreText = distinct.some(
    (cell) => isDotted(cell) && !isNumber(cell) && timeIn(cell, dateOrder) === undefined,
  );
  const keys = distinct.map((cell) => {
    if (dottedAreText && isDotted(cell)) return { cell, kind: 2, value: undefined };
    const number = numberIn(cell, mark) ?? numberIn(cell, mark === "." ? "," : ".");
    const value = number ?? timeIn(cell, dateOrder);
    const kind = Number(number === undefined) + Number(value === undefined);
    return { cell, kind, value };
  });

  type Key = (typeof keys)[number];
  function compareAlike(a: Key, b: Key): number {
    if (a.value === undefined || b.value === undefined)
      return compareText(a.cell.trim(), b.cell.trim());
    if (a.value !== b.value) return a.value - b.value;
    return isInexact(a.value) ? Math.sign(a.value) * compareText(a.cell, b.cell) : 0;
  }
  const sign = direction === "ascending" ? 1 : -1;
  const compare = (a: Key, b: Key): number => a.kind - b.kind || sign * compareAlike(a, b);

  const ranks = new Map<string, number>();
  let last: { key: Key; rank: number } | undefined;
  for (const [at, key] of keys.toSorted(compare).entries()) {
    if (!last || compare(last.key, key) !== 0) last = { key, rank: at };
    ranks.set(key.cell, last.rank);
  }
  const rankOf = cells.map((cell) => ranks.get(cell) ?? keys.length);
  return cells.map((_, at) => at).toSorted((a, b) => (rankOf[a] ?? 0) - (rankOf[b] ?? 0));
}
