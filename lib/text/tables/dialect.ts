import { lineEndOf } from "@/lib/text/line-end";
import { type Dialect, readRecords, type TableRecord } from "./records";

const SAMPLE_LENGTH = 256 * 1024;
const EXCEL_HINT = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i;

/** How many records to read, and whether the text is only a start. */
type Extent = { most: number; isCut: boolean };

export type Sample = {
  dialect: Dialect;
  records: TableRecord[];
  /** The commonest number of cells in a record. */
  width: number;
};

/** The text as the parser takes it, with its lines still in their places, and the delimiter if it names one. */
export function tableText(source: string): { text: string; named?: string } {
  const lineEnd = lineEndOf(source) === "\r" ? /\r\n?/g : /\r\r?\n/g;
  const text = source.replace(/^\uFEFF+/, "").replace(lineEnd, "\n");
  const hint = EXCEL_HINT.exec(text);
  return { text: text.slice(hint?.[0].length), named: hint?.[1] };
}

/** The ways to read quotes, the usual one first. Many programs write tabs with no quoting at all. */
export const dialectsOf = (delimiter: string): Dialect[] => [
  { delimiter, escape: '"' },
  delimiter === "\t" ? { delimiter } : { delimiter, escape: "\\" },
];

function commonestWidth(records: TableRecord[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of records)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 1;
}

function sampleIn(dialect: Dialect, text: string, { most, isCut }: Extent): Sample {
  const records: TableRecord[] = [];
  readRecords(text, dialect, (record) => (records.push(record) > most ? "stop" : undefined));
  if (isCut && records.length > 1) records.pop();
  return { dialect, records, width: commonestWidth(records) };
}

/** The cells hold what is left of another delimiter's quoting, or halves of `a;1,5`. */
const isMiscut = (cells: string[]): boolean =>
  cells.some(
    (cell, at) =>
      /^[^"]*(?:[,;\t|]"[^"]*$|"[,;\t|])/.test(cell.slice(0, 200)) ||
      (/;[^;]{0,3}[\d.]{0,12}\d$/.test(cell.slice(-20)) && /^\d/.test(cells[at + 1] ?? "")),
  );

/** The share of records that are cleanly cut into the usual number of cells. Another number counts for half. */
function fitOf({ records, width }: Sample): number {
  const points = records.map(({ cells, isBroken }): number => {
    if (isBroken || cells.length === 1) return 0;
    return (cells.length === width ? 1 : 0.5) - (isMiscut(cells) ? 0.4 : 0);
  });
  return points.reduce((sum, each) => sum + each, 0) / (records.length || 1);
}

/** Commas and bars are often part of a cell, semicolons seldom, and tabs hardly ever. */
const WEIGHTS: Record<string, number> = { "\t": 1.3, ";": 1.02, ",": 1, "|": 0.9 };
/** Below this, the text is a single column. */
const LEAST_FIT = 0.25;

/** The first records, read in the way that fits them best. */
export function sampleOf(
  text: string,
  named?: string,
  { most, isCut }: Extent = { most: 300, isCut: false },
): Sample {
  const start = text.slice(0, SAMPLE_LENGTH);
  const read = (dialect: Dialect): Sample =>
    sampleIn(dialect, start, { most, isCut: isCut || text.length > start.length });
  const [best] = (named ? [named] : Object.keys(WEIGHTS))
    .filter((delimiter) => start.includes(delimiter))
    .flatMap(dialectsOf)
    .filter(({ escape }) => escape !== "\\" || start.includes('\\"'))
    .map(read)
    .map((sample) => ({ sample, fit: fitOf(sample) * (WEIGHTS[sample.dialect.delimiter] ?? 1) }))
    .filter(({ fit }) => fit >= LEAST_FIT)
    .toSorted((a, b) => b.fit - a.fit);
  return best?.sample ?? read({ delimiter: named ?? ",", escape: '"' });
}
