import type { Block } from "./blocks";
import type { Pen } from "./pen";

/** A pen, and the offset in its row at which it stops. */
export type Run = { end: number; pen: Pen };

/** One line as it is shown. Its text ends in LF if the line does. */
export type Row = {
  line: number;
  text: string;
  runs?: Run[];
  /** It was reworded into several lines, of which the first is enough for a start. */
  more?: { fields: number };
};

/** Rows with every character left in, but for the ends of lines, which all become LF. */
export function plainRows({ source, firstLine }: Block, lineEnd: "\n" | "\r"): Row[] {
  const text = source.replaceAll(lineEnd === "\n" ? "\r\n" : "\r", "\n");
  const rows: Row[] = [];
  let start = 0;
  do {
    const end = text.indexOf("\n", start) + 1 || text.length;
    rows.push({ line: firstLine + rows.length, text: text.slice(start, end) });
    start = end;
  } while (start < text.length);
  return rows;
}
