import type { Block } from "@/components/reader/text/blocks";
import { pacer } from "@/components/reader/text/pacing";
import type { LineSet, ShownText } from "@/components/reader/text/shown-text";
import { formatCount } from "@/components/ui/format";
import { batchesOf, type LinesOfBlocks } from "./batches";
import { type Found, type Hit, hitKey } from "./found";
import { literalMatcher, regexMatcher, SearchError } from "./matchers";
import type { Query } from "./query";
import type { Spans } from "./scan";

/** Beyond this many, each line counts once. Otherwise `.` could fill a phone's memory. */
export const MOST_MATCHES = 1_000_000;
/** In characters. Literal text is sought by the page itself, at a cost that grows with its length. */
const LONGEST_QUERY = 1000;

type Share = Pick<Hit, "spans" | "tail">;

/** Hands a batch's matches out to its blocks, one call for each, in order. */
function shareOut(all: Spans): (parts: LinesOfBlocks["blocks"][number]["parts"]) => Share {
  let at = 0;
  const read = (offset: number): number => all[at + offset] ?? Infinity;
  return (parts) => {
    const spans: number[] = [];
    let tail: Hit["tail"];
    for (const { line, index, start, end } of parts) {
      if (read(-3) === index && read(-1) > start) tail = { line, end: read(-1) - start };
      for (; read(0) === index && read(1) < end; at += 3)
        spans.push(line, read(1) - start, read(2) - start);
    }
    return { spans: Uint32Array.from(spans), tail };
  };
}

function addLines(lines: LineSet, spans: Spans, context: number): void {
  for (let at = 0; at < spans.length; at += 3) {
    const line = spans[at] ?? 0;
    lines.fill(1, Math.max(1, line - context), line + context + 1);
  }
}

/** The last block may yet redraw the lines of the one before it. A line is searched whole. */
const settledIn = (blocks: readonly Block[]): number =>
  Math.max(
    0,
    blocks.findLastIndex(({ index, continues }) => index < blocks.length - 1 && !continues),
  );

/**
 * Searches every file to its end, as it is shown, without holding up the page. Given what it found
 * `earlier` in a live paste, which has one file, it reads only what has changed.
 */
export async function search(
  texts: ShownText[],
  query: Query,
  signal: AbortSignal,
  earlier?: Found,
): Promise<Found> {
  if (query.text.length > LONGEST_QUERY)
    throw new SearchError(`Too long: at most ${formatCount(LONGEST_QUERY)} characters`);
  const pace = pacer();
  async function pause(): Promise<void> {
    await pace();
    signal.throwIfAborted();
  }
  const { mayMatch, spansIn } = query.regex
    ? await regexMatcher(query, signal)
    : literalMatcher(query, pause);
  const searched = texts.map((shown): ShownText =>
    shown.inView && query.context === undefined
      ? { document: shown.inView, asTerminal: false }
      : shown,
  );
  const from = earlier?.settled ?? 0;
  const kept = [...(earlier?.hits ?? [])].filter(([, { block }]) => block < from);
  const found: Found = {
    hits: new Map(kept),
    total: kept.reduce((total, [, { spans }]) => total + spans.length / 3, 0),
    settled: 0,
    byLevel: texts.some(({ only }) => only),
    inViews: searched.filter((each, file) => each !== texts[file]).length,
  };

  for (const [file, shown] of searched.entries()) {
    await shown.document.load().catch(() => {
      throw new SearchError("Not all loaded");
    });
    const all = shown.document.snapshot().blocks;
    found.settled = settledIn(all);
    const lastLine = all.at(-1)?.nextLine ?? 0;
    const only = query.context === undefined ? undefined : new Uint8Array(lastLine + 1);
    if (only) {
      (found.only ??= []).push(only);
      for (const [, { spans }] of kept) addLines(only, spans, query.context ?? 0);
    }

    for await (const { lines, blocks } of batchesOf(shown, mayMatch, pause, from)) {
      const shareOf = shareOut(await spansIn({ lines, room: MOST_MATCHES - found.total }));
      for (const { block, parts } of blocks) {
        await pause();
        const { spans, tail } = shareOf(parts);
        if (spans.length === 0 && !tail) continue;
        const hit = { file, block: block.index, before: found.total, spans, tail };
        found.hits.set(hitKey(shown, block), hit);
        found.total += spans.length / 3;
        if (only) addLines(only, spans, query.context ?? 0);
      }
    }
  }
  return found;
}
