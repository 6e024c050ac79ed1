import { localTime } from "@/cli/local-time";
import { cleanLabel } from "@/lib/pastes/names";
import { markedParts } from "@/lib/text/search/marks";
import type { Row } from "./listings";

const plain = (text?: string | null): string => cleanLabel(text) ?? "";

/** Scripts rely on the columns, so only a line that a search found adds any. */
export function tabbedLine(row: Row): string {
  const { link, createdAt, expiresAt, cells, match } = row;
  const found = match ? [match.link, match.excerpt] : [];
  return `${[link, createdAt, expiresAt ?? "never", ...cells, ...found].map(plain).join("\t")}\n`;
}

/** In reverse video, which needs no colours and shows on any background. */
const marked = (text: string, query: string): string =>
  markedParts(plain(text), query)
    .map((part) => (part.marked ? `\u001B[7m${part.text}\u001B[27m` : part.text))
    .join("");

function terminalCells(row: Row, query: string): string[] {
  const { link, createdAt, expiresAt, cells, firstLine, tags = [], pinned, match } = row;
  const times = [localTime(createdAt), expiresAt ? localTime(expiresAt) : "never"];
  const label = [firstLine ?? cells.at(-1), ...tags.map((tag) => `#${tag}`)].join(" ");
  const columns = [match?.link ?? link, ...times, ...cells.slice(0, -1)].map(plain);
  return [...columns, `${pinned ? "[pinned] " : ""}${marked(label, query)}`];
}

/** For a terminal. A line that a search found stands below its row. */
export function table(headings: string[], rows: Row[], query: string): string {
  const head = ["LINK", "CREATED", "EXPIRES", ...headings];
  const grid = [head, ...rows.map((row) => terminalCells(row, query))];
  const widths = head.map((_, column) => Math.max(...grid.map((row) => row[column]?.length ?? 0)));
  const aligned = (cells: string[]): string =>
    `${cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd()}\n`;
  const below = rows.map(({ match }) =>
    match ? `    ${plain(match.place)}: ${marked(match.excerpt, query)}\n` : "",
  );
  return grid.map((cells, index) => aligned(cells) + (below[index - 1] ?? "")).join("");
}
