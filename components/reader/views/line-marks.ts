import { type Found, hitKey } from "@/components/reader/find/found";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { Block } from "@/components/reader/text/blocks";
import type { Mark } from "@/components/reader/text/pieces";
import type { TextDocument } from "@/components/reader/text/text-document";

/** A search for one letter can match thousands of times on a screen. */
const MOST_MARKS = 2000;

/** How much of a block's first line stands in the blocks before it. */
function lengthBefore(blocks: readonly Block[], { index, offset }: Block): number {
  let first = index;
  // A line that is too long for a block starts one.
  while (blocks[first]?.continues) first--;
  return offset - (blocks[first]?.offset ?? 0);
}

/** Find's marks in a text's lines, `from` one `until` another, by line. Offsets count from the line's start. */
export function marksInLines(
  text: TextDocument,
  found: Found | undefined,
  spot: Spot | undefined,
  from: number,
  until: number,
): Map<number, Mark[]> {
  const marks = new Map<number, Mark[]>();
  const { blocks } = text.snapshot();
  let room = MOST_MARKS;

  for (const block of found ? blocks : []) {
    if (block.nextLine < from) continue;
    if (block.firstLine >= until) break;
    const spans = found?.hits.get(hitKey({ document: text }, block))?.spans;
    if (!spans) continue;
    const before = lengthBefore(blocks, block);
    const current = spot && "match" in spot && spot.block === block.index ? spot.match : -1;
    for (let nth = 0; 3 * nth < spans.length; nth++) {
      const line = spans[3 * nth] ?? 0;
      if (line < from || line >= until || (room-- <= 0 && nth !== current)) continue;
      const shift = line === block.firstLine ? before : 0;
      const [start = 0, end = 0] = spans.subarray(3 * nth + 1, 3 * nth + 3);
      const inLine = marks.get(line) ?? [];
      inLine.push({ start: start + shift, end: end + shift, current: nth === current });
      marks.set(line, inLine);
    }
  }
  return marks;
}
