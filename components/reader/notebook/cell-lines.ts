import { lineEndOf } from "@/lib/text/line-end";

export type Lines = { from: number; to: number };

/** Where the string that opens at `start` closes. */
function closingQuote(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at;
}

/** The lines that each cell takes in a notebook's valid JSON. `JSON.parse` keeps no positions. */
export function linesOfCells(json: string): Lines[] {
  const lineEnd = lineEndOf(json);
  let cells: Lines[] = [];
  let [line, depth, from] = [1, 0, 0];
  let isInCells = false;

  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === lineEnd) line++;
    else if (character === '"') {
      const end = closingQuote(json, at);
      if (depth === 1) isInCells = json.slice(at + 1, end) === "cells";
      at = end;
    } else if (character === "{" || character === "[") {
      depth++;
      if (depth === 2 && isInCells) cells = [];
      if (depth === 3) from = line;
    } else if (character === "}" || character === "]") {
      if (depth === 3 && isInCells) cells.push({ from, to: line });
      depth--;
    }
  }
  return cells;
}
