"use client";

import { type ReactNode, useMemo, useRef } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { ChunkView } from "./chunk-view";
import { layOut } from "./chunks";
import { parsePatch } from "./parse-patch";
import { PatchFrame } from "./patch-frame";
import { selectedPatch } from "./selected-patch";
import { useSplit } from "./use-split";

/** A short patch outside the reader. All of it is in the first HTML, so it needs no script. */
export function WholePatch({ text }: { text: string }): ReactNode {
  const patch = useMemo(() => layOut(parsePatch(text)), [text]);
  const isSplit = useSplit();
  const ref = useRef<HTMLDivElement>(null);

  useWindowEvent("copy", (event) => {
    const selection = getSelection();
    const range = selection?.type === "Range" ? selection.getRangeAt(0) : undefined;
    if (!range || !ref.current?.contains(range.commonAncestorContainer)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", selectedPatch(patch, ref.current, range));
  });

  return (
    <PatchFrame {...{ patch, isSplit, ref }} wrap>
      {patch.chunks.map((chunk, index) => (
        <ChunkView key={index} {...{ patch, chunk, index, isSplit }} />
      ))}
    </PatchFrame>
  );
}
