import { type Direction, sortedIndexes } from "./sort";
import { cellAt, rowText, type Table } from "./table";

export type Sort = { column: number; direction: Direction };

/** What the reader has asked for. */
export type Wishes = { hasHeader: boolean; filter: string; sort?: Sort };

export type Arrangement = {
  wishes: Wishes;
  /** The rows that are shown, title and header first. A row's index here is its place. */
  order: Uint32Array;
  /** A line for each of them, for Find. */
  searchable: string;
};

/** The first row, and the first place, below the title and the header. */
export const bodyStart = ({ above }: Table, { hasHeader }: Wishes): number =>
  above + Number(hasHeader);

const folded = (text: string): string => text.normalize("NFKC").toLowerCase();

export function arrange(table: Table, wishes: Wishes): Arrangement {
  const { filter, sort } = wishes;
  const all = Array.from(table.lines.keys());
  const start = bodyStart(table, wishes);
  const words = folded(filter).split(/\s+/).filter(Boolean);
  const body = all.slice(start).filter((row) => {
    const text = words.length > 0 ? folded(rowText(table, row)) : "";
    return words.every((word) => text.includes(word));
  });
  const totals = table.hasTotals && body.at(-1) === all.at(-1) ? body.splice(-1) : [];
  const sorted = sort
    ? sortedIndexes(
        body.map((row) => cellAt(table, row, sort.column).text),
        sort.direction,
        table.decimalMark,
      ).map((at) => body[at] ?? 0)
    : body;
  const order = all.slice(0, start).concat(sorted, totals);
  const searchable = order.map((row) => rowText(table, row)).join("\n");
  return { wishes, order: new Uint32Array(order), searchable };
}
