import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import { Sections } from "@/components/reader/scrolling/section";
import { scrollToSpot, type Spot } from "@/components/reader/scrolling/spot";
import { useMetrics } from "@/components/reader/scrolling/use-heights";
import { TextDocument } from "@/components/reader/text/text-document";
import { useCopier } from "@/components/reader/use-text-copy";
import { marksInLines } from "@/components/reader/views/line-marks";
import type { View, ViewProps } from "@/components/reader/views/view";
import { usePrinting } from "@/components/ui/use-printing";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import { chunkHeights } from "./chunk-heights";
import { ChunkView, type MarksIn } from "./chunk-view";
import { chunkAt, type LaidOutPatch, rowLineOf } from "./chunks";
import { PatchFrame } from "./patch-frame";
import styles from "./patch.module.css";
import { selectedPatch } from "./selected-patch";
import { useSplit } from "./use-split";

/** They fill the first screen at once. */
const FIRST_CHUNKS = [0, 1, 2];
/** Some 100 sheets. Laying out more rows for paper would hang the browser. */
const PRINTED = { lines: 5000, chunks: 500 };

/** `searchable` is there if Find would otherwise read the source as a terminal does. */
type Model = { patch: LaidOutPatch; searchable?: TextDocument };

function PrintedPatch({ patch }: { patch: LaidOutPatch }): ReactNode {
  const chunks = patch.chunks.slice(0, PRINTED.chunks).filter(({ from }) => from <= PRINTED.lines);
  return (
    <>
      {chunks.map((chunk, index) => (
        <ChunkView key={index} {...{ patch, chunk, index }} isSplit={false} />
      ))}
      {chunks.length < patch.chunks.length && (
        <p className={styles.note}>The printout stops here. Download the paste for the rest.</p>
      )}
    </>
  );
}

/** Brings the current match into its cell, where lines are not wrapped. */
function scrollSideways(rows: Element): void {
  const match = rows.querySelector("mark[aria-current]");
  const cell = match?.closest("[data-text]")?.getBoundingClientRect();
  if (!match || !cell) return;
  const { left, right } = match.getBoundingClientRect();
  const scrolled = parseFloat(getComputedStyle(rows).getPropertyValue("--scrolled")) || 0;
  const isInSight = left >= cell.left && right <= cell.right;
  rows.scrollLeft = scrolled + (isInSight ? 0 : left - cell.left - cell.width / 3);
}

function PatchView(props: ViewProps<Model>): ReactNode {
  const { model, index: source, original, wrap, selected, spot, found, onSearchable } = props;
  const { patch, searchable } = model;
  const { chunks } = patch;
  const text = searchable ?? original;
  const ref = useRef<HTMLDivElement>(null);
  const isSplit = useSplit();
  const isPrinting = usePrinting();
  const metrics = useMetrics(ref);
  const heightOf = useMemo(
    () => chunkHeights(patch, { isSplit, wrap }, metrics),
    [patch, isSplit, wrap, metrics],
  );

  useEffect(() => onSearchable(searchable), [onSearchable, searchable]);
  useCopier(ref, (range, rows) => selectedPatch(patch, rows, range));

  const marksIn = useCallback<MarksIn>(
    (from, until) => marksInLines(text, found, spot, from, until),
    [text, found, spot],
  );

  function placeOf(wanted: Spot): { line: number; chunk: number } {
    const line = "end" in wanted ? patch.count : Math.min(wanted.line, patch.count);
    const match = marksIn(line, line + 1)
      .get(line)
      ?.find(({ current }) => current);
    const row = rowLineOf(patch, line, isSplit);
    return { line: row, chunk: chunkAt(patch, row, match?.start) };
  }
  const place = spot && placeOf(spot);

  const goTo = useEffectEvent((wanted: Spot) => {
    const chunk = ref.current?.querySelector(`[data-chunk="${place?.chunk}"]`);
    if (!ref.current || !chunk || !place) return;
    scrollToSpot("end" in wanted ? wanted : { ...wanted, line: place.line }, chunk);
    if (!wrap && "match" in wanted) scrollSideways(ref.current);
  });
  const isMeasured = metrics !== undefined;
  useLayoutEffect(() => {
    if (spot && isMeasured) goTo(spot);
  }, [spot, isMeasured]);

  function renderBlock(index: number): ReactNode {
    const chunk = chunks[index];
    if (!chunk) return null;
    const block = text.snapshot().blocks.findIndex(({ nextLine }) => nextLine >= chunk.from);
    return <ChunkView {...{ patch, chunk, index, isSplit, source, block, selected, marksIn }} />;
  }

  // With the first and last rows always there, Select All reaches the true ends.
  const last = chunks.findLastIndex((chunk) => (isSplit ? chunk.split : chunk.unified).rows > 0);
  const pinned = [...FIRST_CHUNKS, last, place?.chunk ?? -1];
  return (
    <PatchFrame {...{ patch, isSplit, source, wrap, ref }}>
      <div className="not-printed">
        <Sections
          start={0}
          end={chunks.length}
          layout={{ pinned, heightOf, round: 0, renderBlock }}
        />
      </div>
      {isPrinting && <PrintedPatch patch={patch} />}
    </PatchFrame>
  );
}

export const view: View<Model> = {
  async read({ text }, signal) {
    const patch = await askWorker<LaidOutPatch>(workers.patch, text, signal);
    if (typeof patch === "string") return patch;
    if (!text.includes("\u001B")) return { patch };
    const searchable = new TextDocument({ text: patch.text });
    await searchable.load();
    return { patch, searchable };
  },
  Shown: PatchView,
};
