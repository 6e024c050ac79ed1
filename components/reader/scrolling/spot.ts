import type { Snapshot } from "@/components/reader/text/text-document";

/** A place that the reader has asked to be taken to. Each request is a new object. */
export type Spot = { file: number } & (
  | { line: number; isFollowed?: boolean }
  | { line: number; block: number; match: number }
  | { end: true }
);

/** The block that holds the spot; undefined while it has still to arrive. */
export function blockOf(
  spot: Spot,
  { blocks, status }: Snapshot,
  asTerminal: boolean,
): number | undefined {
  if ("block" in spot) return spot.block;
  const last = status === "loading" ? undefined : blocks.length - 1;
  if ("end" in spot) return last;
  const index = blocks.findIndex(
    ({ firstLine, nextLine }) => nextLine > spot.line || firstLine >= spot.line,
  );
  if (index < 0) return status === "live" ? undefined : last;
  // Its row may have been handed on to a block that redraws it.
  const holder = blocks.findLastIndex(
    ({ inherited }) => (inherited?.lines[0]?.line ?? Infinity) <= spot.line,
  );
  return asTerminal ? Math.max(index, holder) : index;
}

/** The browser moves the keyboard's place along a link only if its line was in the page already. */
function takeLooseFocus(row: Element): void {
  if (!(row instanceof HTMLElement) || document.activeElement !== document.body) return;
  row.tabIndex = -1;
  row.focus({ preventScroll: true });
}

/** Clear of what sticks to the top, and of a phone's toolbar or keyboard. */
export const isInSight = ({ top, bottom }: DOMRect): boolean =>
  top > 0.25 * innerHeight && bottom < 0.75 * (visualViewport?.height ?? 0);

/** Scrolls to a spot, given the element of the block that holds it. */
export function scrollToSpot(spot: Spot, block: Element): void {
  if ("end" in spot) return scrollTo(0, document.documentElement.scrollHeight);
  const rows = [...block.querySelectorAll<HTMLElement>("[data-line]")];
  // A line that a terminal drew over has no row of its own.
  const row = rows.findLast(({ dataset }) => Number(dataset.line) <= spot.line) ?? block;
  if ("isFollowed" in spot && spot.isFollowed) takeLooseFocus(row);
  if (!("match" in spot)) return row.scrollIntoView({ block: "start" });

  const match = block.querySelector("mark[aria-current]") ?? row;
  const place = isInSight(match.getBoundingClientRect()) ? "nearest" : "center";
  match.scrollIntoView({ block: place, inline: "center" });
}
