import Papa from "papaparse";
import { countOf } from "@/lib/text/count-of";
import { isFilled } from "./values";

export type TableRecord = {
  cells: string[];
  /** The lines that it starts and ends on. A quoted cell may hold line breaks. */
  line: number;
  lastLine: number;
  /** A quote opens one of its cells, and none closes that cell. */
  isBroken: boolean;
};

export type Dialect = {
  delimiter: string;
  /** What stands before a quote within quotes. Without it, a quote is a character like any other. */
  escape?: '"' | "\\";
};

/** Two stray quotes, as in `"` for "the same again", look like one cell that holds whole rows. */
function swallowsRows(source: string, cells: string[], delimiter: string): boolean {
  const [first = "", ...others] = source.split("\n");
  const count = countOf(delimiter, first);
  const isRow = (line: string): boolean => countOf(delimiter, line) === count;
  return count > 0 && count === cells.length - 1 && others.every(isRow);
}

/** Visits the records that hold anything, until told to stop. The text's lines end in LF. */
export function readRecords(
  text: string,
  { delimiter, escape }: Dialect,
  visit: (record: TableRecord) => "stop" | undefined,
): void {
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    escapeChar: escape,
    // The fast mode is the one that knows no quotes.
    fastMode: !escape,
    step({ data: cells, errors, meta: { cursor } }, parser) {
      const source = text.slice(start, text[cursor - 1] === "\n" ? cursor - 1 : cursor);
      const breaks = countOf("\n", source);
      // Quotes that were not doubled do no harm while their cell ends on its own line.
      const isBroken =
        errors.some(({ code }) => code === "MissingQuotes" || breaks > 0 || delimiter === "\t") ||
        (breaks > 0 && delimiter === "\t" && swallowsRows(source, cells, delimiter));
      const record = { cells, line, lastLine: line + breaks, isBroken };
      [start, line] = [cursor, record.lastLine + 1];
      if ((isBroken || cells.some(isFilled)) && visit(record) === "stop") parser.abort();
    },
  });
}
