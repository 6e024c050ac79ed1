export const MAX_CHARACTERS = 200_000;

const MAX_NODES = 40_000;
const MAX_DEPTH = 50;
/** The browser lays out one table, list or paragraph in one go. */
const MAX_NODES_IN_BLOCK = 10_000;

type Tree = { type: string; children?: Tree[] };

function countNodes({ children = [] }: Tree, depth: number): number {
  if (depth > MAX_DEPTH) return Infinity;
  return children.reduce((sum, child) => sum + countNodes(child, depth + 1), 1);
}

/** Whether a browser can draw the tree without freezing. */
export function isDrawable({ children = [] }: Tree): boolean {
  const counts = children.map((block) => countNodes(block, 1));
  const total = counts.reduce((sum, count) => sum + count, 0);
  return total <= MAX_NODES && counts.every((count) => count <= MAX_NODES_IN_BLOCK);
}
