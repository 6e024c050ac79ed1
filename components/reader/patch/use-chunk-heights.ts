import { type RefObject, useMemo } from "react";
import type { Layout } from "@/components/reader/text/section";
import { heightsFrom, useMetrics } from "@/components/reader/text/use-heights";
import type { LaidOutPatch } from "./chunks";

/** What a file's heading takes beyond one row. */
const HEADING_ROWS = 1;

/** Guesses heights from lengths alone. Undefined until the page can be measured. */
export function useChunkHeights(
  ref: RefObject<HTMLElement | null>,
  { chunks, files }: LaidOutPatch,
  { isSplit, wrap }: { isSplit: boolean; wrap: boolean },
): Layout["heightOf"] | undefined {
  const metrics = useMetrics(ref);
  return useMemo(() => {
    if (!metrics) return undefined;
    const columns = isSplit ? metrics.columns / 2 : metrics.columns;
    return heightsFrom(
      chunks.map((chunk) => {
        const { rows, length } = isSplit ? chunk.split : chunk.unified;
        const wrapped = wrap || chunk.part !== undefined ? length / columns + rows / 2 : 0;
        const heading = files[chunk.file]?.line === chunk.from ? HEADING_ROWS : 0;
        return (Math.max(rows, wrapped) + heading) * metrics.lineHeight;
      }),
    );
  }, [chunks, files, isSplit, wrap, metrics]);
}
