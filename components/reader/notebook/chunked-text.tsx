import { memo, type ReactNode, useRef } from "react";
import { useHighlight } from "@/components/reader/highlight/use-highlight";
import { useNear } from "@/components/reader/scrolling/use-near";
import { linksIn } from "@/components/reader/text/links";
import { pieces } from "@/components/reader/text/pieces";
import { joinRuns } from "./chunks";
import type { Chunk } from "./notebook";

/** The highlighter carries a comment on from one chunk of a cell to the next, by the cell's `id`. */
type Code = { language: string; id: string };

type Props = { chunk: Chunk; index: number; code?: Code };

const ChunkView = memo(function ChunkView({ chunk, index, code }: Props): ReactNode {
  const { text, lines } = chunk;
  const ref = useRef<HTMLSpanElement>(null);
  const isNear = useNear(ref);
  const { language, id: documentId = "" } = code ?? {};
  const colours = useHighlight({ documentId, index, language, code: text }, isNear);
  const runs = colours
    ? joinRuns(text.split(/(?<=\n)/).map((row, at) => ({ text: row, runs: colours[at] })))
    : chunk.runs;
  return (
    <span ref={ref} style={{ containIntrinsicHeight: `auto ${1.25 * lines}rem` }}>
      {isNear
        ? pieces(
            text,
            { start: 0, end: text.length },
            { runs, marks: [], links: linksIn(text, false) },
          )
        : text}
    </span>
  );
});

/** Text of any length. Only the chunks near the screen are laid out and coloured. */
export function ChunkedText({ chunks, code }: { chunks: Chunk[]; code?: Code }): ReactNode {
  return chunks.map((chunk, index) => <ChunkView key={index} {...{ chunk, index, code }} />);
}
