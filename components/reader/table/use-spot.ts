import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { Mark } from "@/components/reader/text/pieces";
import { cellAt, cellCount, rowAtLine, type Table } from "./table";

/** The place of a spot's row: -1 if a filter leaves it out. */
export function placeOfSpot(spot: Spot, table: Table, order: Uint32Array): number {
  if ("end" in spot) return order.length - 1;
  return "match" in spot ? spot.line - 1 : order.indexOf(rowAtLine(table, spot.line));
}

/** The column of the current match, given its row's marks. */
export function columnOfMatch(table: Table, row: number, marks: Mark[] = []): number {
  const start = marks.find(({ current }) => current)?.start ?? 0;
  let column = cellCount(table, row) - 1;
  while (column > 0 && cellAt(table, row, column).offset > start) column--;
  return column;
}

function reveal(frame: HTMLElement, row: HTMLElement, spot: Spot): void {
  frame.parentElement?.scrollIntoView({ block: "nearest" });
  if ("end" in spot) return frame.scrollTo({ top: frame.scrollHeight });
  const match = "match" in spot ? row.querySelector("mark[aria-current]") : null;
  const [box, target] = [frame.getBoundingClientRect(), (match ?? row).getBoundingClientRect()];
  // Clear of the header and the numbers, and of a phone's keyboard.
  const corner = frame.querySelector("thead th")?.getBoundingClientRect() ?? box;
  const bottom = Math.min(box.bottom, visualViewport?.height ?? innerHeight);
  if (!row.closest("thead") && (target.top < corner.bottom || target.bottom > bottom))
    frame.scrollTop +=
      target.top - box.top - corner.height - Math.max(0, bottom - box.top - corner.height) / 4;
  if (match && (target.left < corner.right || target.right > box.right))
    frame.scrollLeft += target.left - corner.right - (box.right - corner.right) / 4;
  if ("isFollowed" in spot && spot.isFollowed && document.activeElement === document.body)
    frame.focus({ preventScroll: true });
}

/** Scrolls to each spot once, when its row is in the page. `onFilteredOut` must bring the row back. */
export function useSpot(
  frame: RefObject<HTMLElement | null>,
  spot: Spot | undefined,
  place: number | undefined,
  onFilteredOut: () => void,
): void {
  const reached = useRef<Spot>(undefined);
  const askForRow = useEffectEvent(onFilteredOut);
  useLayoutEffect(() => {
    if (!spot || reached.current === spot) return;
    const row = frame.current?.querySelector<HTMLElement>(`[data-place="${place}"]`);
    if (place === -1) askForRow();
    if (!frame.current || !row) return;
    reached.current = spot;
    reveal(frame.current, row, spot);
  }, [frame, spot, place]);
}
