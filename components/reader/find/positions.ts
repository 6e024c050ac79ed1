import {
  isOnScreen,
  placeOf,
  readingPlace,
  searchedPlaceInFlow,
  type Place,
} from "@/components/reader/scrolling/row-on-screen";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { Found } from "./found";

// A match's position is its number among all that were found, from 0.

export function spotAt({ hits }: Found, position: number): Spot | undefined {
  for (const { file, block, before, spans } of hits.values()) {
    const match = position - before;
    const line = spans[3 * match];
    if (line !== undefined) return { file, block, match, line };
  }
  return undefined;
}

/** The first match on the place's line or after it, or else the very first. */
export function positionFrom({ hits }: Found, place: Place | undefined): number {
  const { file = 0, line = 0, block = 0 } = place ?? {};
  for (const hit of hits.values()) {
    if (hit.file < file || (hit.file === file && hit.block < block)) continue;
    const at = hit.spans.findIndex(
      (each, nth) => nth % 3 === 0 && (hit.file > file || each >= line),
    );
    if (at >= 0) return hit.before + at / 3;
  }
  return 0;
}

const firstOnScreen = (selector: string): Place | undefined =>
  placeOf([...document.querySelectorAll(selector)].find(isOnScreen));

export const matchOnScreen = (): Place | undefined => firstOnScreen("mark[aria-current]");

/** Where a search goes on from: the current match, unless the reader has scrolled away from it. */
export const startingPlace = (): Place | undefined =>
  matchOnScreen() ?? searchedPlaceInFlow() ?? firstOnScreen("[data-line]");

const lineAt = (place?: Place): Spot | undefined => place && { file: place.file, line: place.line };

export const lineBeingRead = (): Spot | undefined => lineAt(readingPlace());

/** The line to stay on when those that a filter hid come back around it. */
export const lineInHand = (): Spot | undefined =>
  lineAt(firstOnScreen("[data-selected]") ?? startingPlace());
