// A rendered document as lines of text for Find, and the way back from those lines to its nodes.
import { lastAtMost } from "@/lib/text/binary-search";

const BLOCKS =
  "p, li, dt, dd, td, th, pre, div, summary, caption, figcaption, blockquote, h1, h2, h3, h4, h5, h6";

export type FlowText = {
  text: string;
  /** Each text node, and where it starts in `text`. */
  nodes: Text[];
  starts: number[];
  /** Where each line starts in `text`. The first is line 1. */
  lineStarts: number[];
};

function judge(node: Node): number {
  if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
  if (node.hasAttribute("data-unsearched")) return NodeFilter.FILTER_REJECT;
  return node.tagName === "BR" ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP;
}

export function readFlow(root: Element): FlowText {
  const walker = document.createTreeWalker(
    root,
    NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT,
    judge,
  );
  const [nodes, starts]: [Text[], number[]] = [[], []];
  let text = "";
  let lastBlock: Element | null | undefined;

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!(node instanceof Text)) {
      text += "\n";
      continue;
    }
    const block = node.parentElement?.closest(BLOCKS);
    if (block !== lastBlock) text += "\n";
    lastBlock = block;
    nodes.push(node);
    starts.push(text.length);
    // Outside code, a line break is shown as a space.
    text += node.data.replace(block?.tagName === "PRE" ? /\r/g : /[\r\n]/g, " ");
  }

  const lineStarts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1))
    lineStarts.push(at + 1);
  return { text, nodes, starts, lineStarts };
}

/** The line on which an element's text starts; the first line if it has none. */
export function lineOfElement({ nodes, starts, lineStarts }: FlowText, element: Element): number {
  const first = nodes.findIndex((node) => element.contains(node));
  return lastAtMost(lineStarts, starts[first] ?? 0) + 1;
}

export function rangeIn(flow: FlowText, line: number, start: number, end: number): Range {
  const lineStart = flow.lineStarts[line - 1] ?? 0;
  function pointAt(offset: number, lookBack: number): [Node, number] {
    const index = lastAtMost(flow.starts, lineStart + offset - lookBack);
    const node = flow.nodes[index] ?? new Text();
    const within = lineStart + offset - (flow.starts[index] ?? 0);
    return [node, Math.max(0, Math.min(within, node.length))];
  }
  const range = new Range();
  range.setStart(...pointAt(start, 0));
  range.setEnd(...pointAt(end, end > start ? 1 : 0));
  return range;
}
