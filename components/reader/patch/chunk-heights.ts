import type { Layout } from "@/components/reader/scrolling/section";
import { heightsFrom, type Metrics } from "@/components/reader/scrolling/use-heights";
import type { LaidOutPatch } from "./chunks";

/** What a file's heading takes beyond one row. */
const HEADING_ROWS = 1;
/** For the first frame, which would otherwise be empty. */
const UNMEASURED: Metrics = { lineHeight: 20, columns: 80 };

/** Guesses heights from lengths alone. */
export function chunkHeights(
  { chunks, files }: LaidOutPatch,
  { isSplit, wrap }: { isSplit: boolean; wrap: boolean },
  metrics: Metrics = UNMEASURED,
): Layout["heightOf"] {
  const columns = isSplit ? metrics.columns / 2 : metrics.columns;
  return heightsFrom(
    chunks.map((chunk) => {
      const { rows, length } = isSplit ? chunk.split : chunk.unified;
      const wrapped = wrap || chunk.part !== undefined ? length / columns + rows / 2 : 0;
      const heading = files[chunk.file]?.line === chunk.from ? HEADING_ROWS : 0;
      return (Math.max(rows, wrapped) + heading) * metrics.lineHeight;
    }),
  );
}
