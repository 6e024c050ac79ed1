export const MAX_CHARACTERS = 512 * 1024;

export const tooLong = (text: string): string | undefined =>
  text.length > MAX_CHARACTERS
    ? `The preview takes up to ${MAX_CHARACTERS.toLocaleString("en")} characters.`
    : undefined;

/** In nodes. Of a larger tree, only the blocks near the screen are laid out. */
export const LAID_OUT_AT_ONCE = 5000;

const MAX_NODES = 100_000;
const MAX_DEPTH = 50;
/** The browser lays out one table, list or paragraph in one go. */
export const MAX_NODES_IN_BLOCK = 20_000;

type Tree = { type: string; tagName?: string; value?: string; children?: Tree[] };

/** Code is drawn with a button and a watch on the screen, and a heading with a link. */
function weightOf({ tagName = "", value }: Tree): number {
  if (value === "\n") return 0;
  if (tagName === "pre") return 30;
  return /^h\d$/.test(tagName) ? 8 : 1;
}

export function countNodes(tree: Tree, depthLeft = MAX_DEPTH): number {
  if (depthLeft === 0) return Infinity;
  const { children = [] } = tree;
  return children.reduce((sum, child) => sum + countNodes(child, depthLeft - 1), weightOf(tree));
}

/** Whether a browser can draw the tree without freezing. */
export function isDrawable({ children = [] }: Tree): boolean {
  const counts = children.map((block) => countNodes(block));
  const total = counts.reduce((sum, count) => sum + count, 0);
  return total <= MAX_NODES && counts.every((count) => count <= MAX_NODES_IN_BLOCK);
}
