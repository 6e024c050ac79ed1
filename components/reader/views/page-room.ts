import type { ViewSource } from "./view";

/** In the documents and notebooks of one page, all of which are in it at once. */
const MOST_NODES = 200_000;

const taken = new WeakMap<ViewSource["paste"], Map<number, number>>();

/** Takes room in the page for a file's nodes. A string says why there is none. */
export function takeRoom({ paste, index }: ViewSource, nodes: number): string | undefined {
  const byFile = new Map(taken.get(paste)).set(index, nodes);
  if ([...byFile.values()].reduce((sum, each) => sum + each) > MOST_NODES)
    return "The page has no room for it beside the other files.";
  taken.set(paste, byFile);
  return undefined;
}
