import { placeInFlow, type Place } from "@/components/reader/scrolling/row-on-screen";

/** For each rendered document that Find has read: which of the searched lines a block starts on. */
export const searchedLines = new WeakMap<Element, (block: Element) => number>();

/** Where a search goes on from, if the reader is in such a document. */
export function searchedPlaceInFlow(): Place | undefined {
  const place = placeInFlow((block, flow) => searchedLines.get(flow)?.(block));
  return place && { ...place, block: 0 };
}
