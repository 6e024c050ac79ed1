import { type RefObject, useEffect, useState } from "react";
import type { Position } from "./copied-cells";
import { positionOf } from "./selection";

/** The cells that hold the focus or an end of the selection, which must stay in the page. */
export function useHeldCells(frame: RefObject<Element | null>): Position[] {
  const [held, setHeld] = useState<Position[]>([]);
  useEffect(() => {
    function update(): void {
      const { anchorNode, focusNode } = getSelection() ?? {};
      const now = [anchorNode, focusNode, document.activeElement].flatMap(
        (node) => (frame.current && positionOf(frame.current, node)) ?? [],
      );
      setHeld((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    }
    const stop = new AbortController();
    for (const type of ["selectionchange", "focusin"])
      document.addEventListener(type, update, { signal: stop.signal });
    return () => stop.abort();
  }, [frame]);
  return held;
}
