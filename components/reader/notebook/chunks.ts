import { cutBlocks } from "@/components/reader/text/blocks";
import { NO_PEN } from "@/components/reader/text/pen";
import { plainRows, type Row, type Run } from "@/components/reader/text/rows";
import { hasTerminalControls, terminalRows } from "@/components/reader/text/terminal";
import type { Chunk } from "./notebook";

/** The colours of several rows, as runs of their joined text. */
export function joinRuns(rows: Pick<Row, "text" | "runs">[]): Run[] {
  let start = 0;
  return rows.flatMap(({ text, runs = [] }) => {
    const shifted = runs.map(({ end, pen }) => ({ end: start + end, pen }));
    const isCovered = (runs.at(-1)?.end ?? 0) >= text.length;
    start += text.length;
    return isCovered ? shifted : [...shifted, { end: start, pen: NO_PEN }];
  });
}

/** Output is shown as a terminal would show it: tracebacks have colours, and progress bars redraw. */
export function chunksOf(text: string, isOutput: boolean): Chunk[] {
  const asTerminal = isOutput && hasTerminalControls(text);
  return cutBlocks(text, "\n").flatMap((block, index, all) => {
    const rows = asTerminal ? terminalRows(block, all[index + 1]) : plainRows(block, "\n");
    const joined = rows.map((row) => row.text).join("");
    return joined
      ? [{ text: joined, lines: rows.length, runs: asTerminal ? joinRuns(rows) : [] }]
      : [];
  });
}
