import type { Snapshot } from "./text-document";

/** A place that the reader has asked to be taken to. Each request is a new object. */
export type Spot = { file: number } & (
  | { line: number }
  | { block: number; match: number }
  | { end: true }
);

/** The block that holds the spot; undefined while it has still to arrive. */
export function blockOf(spot: Spot, { blocks, status }: Snapshot): number | undefined {
  if ("block" in spot) return spot.block;
  const last = status === "loading" ? undefined : blocks.length - 1;
  if ("end" in spot) return last;
  const index = blocks.findIndex(
    ({ firstLine, nextLine, overwritten }) =>
      !overwritten && (nextLine > spot.line || firstLine >= spot.line),
  );
  return index < 0 ? last : index;
}

/** Scrolls to a spot, given the element of the block that holds it. */
export function scrollToSpot(spot: Spot, block: Element): void {
  if ("end" in spot) return scrollTo(0, document.documentElement.scrollHeight);
  const rows = [...block.querySelectorAll<HTMLElement>("[data-line]")];
  if ("line" in spot) {
    // A line that a terminal drew over has no row of its own.
    const row = rows.findLast(({ dataset }) => Number(dataset.line) <= spot.line) ?? block;
    return row.scrollIntoView({ block: "start" });
  }
  block.querySelector("[aria-current]")?.scrollIntoView({ block: "center", inline: "center" });
}
