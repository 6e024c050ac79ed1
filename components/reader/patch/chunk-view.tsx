import { memo, type ReactNode, useMemo, useRef, useState } from "react";
import type { LineRange } from "@/components/reader/address/line-link";
import { useNear } from "@/components/reader/scrolling/use-near";
import type { Stretch } from "@/components/reader/text/invisible";
import type { Mark } from "@/components/reader/text/pieces";
import { Button } from "@/components/ui/button";
import { lineId } from "@/lib/pastes/paths";
import { alikeLines } from "./alike-lines";
import { CellView } from "./cell-view";
import { changedWords } from "./changed-words";
import type { Chunk } from "./chunks";
import { FileLabel } from "./file-label";
import { Kind, type Patch } from "./patch";
import styles from "./patch.module.css";
import { type PatchRow, rowsOf, shownLine } from "./rows";
import { useColours } from "./use-colours";

export type MarksIn = (from: number, until: number) => Map<number, Mark[]>;

type Props = {
  patch: Patch;
  chunk: Chunk;
  index: number;
  isSplit: boolean;
  /** The paste's file that holds the patch, and the block of its text, unless the patch is a revision's. */
  source?: number;
  block?: number;
  selected?: LineRange;
  marksIn?: MarksIn;
};

/** By line. */
function wordsIn(patch: Patch, rows: PatchRow[]): Map<number, Stretch[]> {
  const words = new Map<number, Stretch[]>();
  const lines = rows.map(({ line }) => line);
  for (const [old, now] of alikeLines(patch, lines)) {
    const changed = changedWords(shownLine(patch, old).slice(1), shownLine(patch, now).slice(1));
    for (const [at, each] of [old, now].entries())
      words.set(
        each,
        changed[at]?.map(({ start, end }) => ({ start: start + 1, end: end + 1 })) ?? [],
      );
  }
  return words;
}

/** Side by side, the added lines in a chunk's rows may stand far below it in the source. */
function marksOfPartners(rows: PatchRow[], marksIn?: MarksIn): Map<number, Mark[]> | undefined {
  const lines = rows.flatMap(({ cells }) => cells[1]?.line ?? []);
  return lines.length > 0 ? marksIn?.(Math.min(...lines), Math.max(...lines) + 1) : undefined;
}

export const ChunkView = memo(function ChunkView(props: Props): ReactNode {
  const { patch, chunk, index, isSplit, source, block, selected, marksIn } = props;
  const file = patch.files[chunk.file];
  const ref = useRef<HTMLDivElement>(null);
  const near = useNear(ref);
  const rows = useMemo(() => rowsOf(patch, chunk, isSplit), [patch, chunk, isSplit]);
  const words = useMemo(() => (near ? wordsIn(patch, rows) : undefined), [patch, rows, near]);
  const isLong = chunk.part !== undefined;
  const colours = useColours(patch, { index, rows, path: file?.name }, near && !isLong);
  const [own, partners] = useMemo(
    () => [marksIn?.(chunk.from, chunk.until), marksOfPartners(rows, marksIn)],
    [chunk, rows, marksIn],
  );
  const isSelected = (line: number): boolean =>
    !!selected && line >= selected.from && line <= selected.to;

  // The heading says what a file's header does, and stands for its first line.
  const heading = file?.line === chunk.from && !chunk.part ? file : undefined;
  const header =
    heading && !isLong ? rows.filter(({ line }) => patch.kinds[line] === Kind.header) : [];
  const [isOpened, setOpened] = useState(false);
  const showsHeader =
    isOpened ||
    header.some(({ line }) => own?.has(line) || (line > chunk.from && isSelected(line)));
  const Title = source === undefined ? "h3" : "h2";
  const idOf = (line: number): string => lineId(source ?? 0, line);

  return (
    <div
      ref={ref}
      className={styles.chunk}
      data-chunk={index}
      data-block={block}
      data-long={isLong ? "" : undefined}
    >
      {heading && (
        <div
          className={styles.heading}
          id={header.length > 0 && !showsHeader ? idOf(heading.line) : undefined}
          data-line={heading.line}
          data-cell={heading.line}
          data-selected={isSelected(heading.line) ? "" : undefined}
        >
          <Title>
            <FileLabel file={heading} />
          </Title>
          {source !== undefined && header.length > 0 && (
            <Button
              type="button"
              look="quiet"
              aria-expanded={showsHeader}
              onClick={() => setOpened(!showsHeader)}
            >
              Header
            </Button>
          )}
        </div>
      )}
      {rows.slice(showsHeader ? 0 : header.length).map(({ line, cells }) => (
        <div key={line} className={styles.row} data-line={line}>
          {cells.map((cell) => (
            <CellView
              key={cell.side ?? "both"}
              {...{ patch, cell }}
              id={source === undefined ? undefined : idOf(cell.line)}
              isSelected={isSelected(cell.line)}
              runs={colours?.get(cell)}
              marks={(cell.line === line ? own : partners)?.get(cell.line)}
              words={words?.get(cell.line)}
            />
          ))}
        </div>
      ))}
    </div>
  );
});
