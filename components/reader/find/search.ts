import type { Block } from "@/components/reader/text/blocks";
import type { Stretch } from "@/components/reader/text/invisible";
import { pacer } from "@/components/reader/text/pacing";
import type { Row } from "@/components/reader/text/rows";
import { rowsOf, type ShownText } from "@/components/reader/text/shown-text";
import { withoutEscapes } from "@/lib/text/escapes";

type Match = Stretch & { row: number };

/** A block that has matches, and how many there are up to its end. */
export type Hit = { file: number; block: number; count: number; lines: number[]; total: number };

const patternOf = (query: string): RegExp =>
  new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");

/** Where a line goes on in the next block, a match may too. */
const overhang = (next: Block | undefined, query: string): string =>
  next?.continues && !next.inherited ? next.source.slice(0, query.length - 1) : "";

/** Literal text, in any case. */
export function matchesIn(rows: Row[], next: Block | undefined, query: string): Match[] {
  const pattern = patternOf(query);
  return rows.flatMap(({ text }, row) => {
    const searched = row === rows.length - 1 ? text + overhang(next, query) : text;
    return Array.from(searched.matchAll(pattern), ({ index }) => ({
      row,
      start: index,
      end: index + query.length,
    }));
  });
}

export const searchedRows = (shown: ShownText, block: Block): Row[] =>
  rowsOf(shown, block).filter(({ line }) => !shown.only || shown.only[line]);

/** Searches every file to its end, as it is shown, without holding up the page. */
export async function search(
  texts: ShownText[],
  query: string,
  signal: AbortSignal,
): Promise<Hit[]> {
  const [pace, pattern] = [pacer(), patternOf(query)];
  const hits: Hit[] = [];
  for (const [file, shown] of texts.entries()) {
    const { document, asTerminal, reword } = shown;
    await document.load();
    const { blocks } = document.snapshot();
    for (const [index, block] of blocks.entries()) {
      await pace();
      signal.throwIfAborted();
      const next = blocks[index + 1];
      const text = asTerminal ? withoutEscapes(block.source) : block.source;
      // Most blocks can be ruled out without laying out their rows.
      if (
        !reword &&
        !block.inherited &&
        !text.includes("\b") &&
        (text + overhang(next, query)).search(pattern) < 0
      )
        continue;
      const rows = searchedRows(shown, block);
      const lines = matchesIn(rows, next, query).map(({ row }) => rows[row]?.line ?? 0);
      const total = (hits.at(-1)?.total ?? 0) + lines.length;
      if (lines.length > 0) hits.push({ file, block: index, count: lines.length, lines, total });
    }
  }
  return hits;
}
