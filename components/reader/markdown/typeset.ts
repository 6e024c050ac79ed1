import type { Element, ElementContent, Root } from "hast";
import katex from "katex";
import rehypeRaw from "rehype-raw";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { withoutDirectionControls } from "./direction";
import { layoutCost } from "./layout-cost";
import { countNodes, MAX_NODES_IN_BLOCK } from "./limits";

const LONGEST_FORMULA = 10_000;
/** A short formula takes about fifty. */
const MAX_NODES = 100_000;
/** Fractions and roots nest five deep for each level. */
const MAX_DEPTH = 150;

/** Text takes room too, and a macro can repeat it a thousand times. */
const CHARACTERS_IN_NODE = 50;

const parser = unified().use(rehypeRaw);

const OPTIONS = { globalGroup: true, maxSize: 20, strict: false, trust: false };

function treeOf(value: string): Root {
  const tree = parser.runSync({ type: "root", children: [{ type: "raw", value }] } as Root);
  visit(tree, (node) => {
    delete node.position;
  });
  return tree;
}

/** Gives each formula its typeset form, or the reason why it has none. Returns how many nodes they took. */
export function typesetAll(tree: Root): number {
  // A `\newcommand` holds for the formulas after it.
  const macros = {};
  let room = MAX_NODES;

  for (const block of tree.children) {
    let roomInBlock = MAX_NODES_IN_BLOCK;
    visit(block, "element", ({ data: { meaning } = {} }: Element) => {
      if (meaning?.is !== "formula") return;
      meaning.problem = "There is too much maths to typeset.";
      if (meaning.code.length > LONGEST_FORMULA || Math.min(room, roomInBlock) <= 0) return;
      try {
        const tex = withoutDirectionControls(meaning.code);
        const html = katex.renderToString(tex, {
          ...OPTIONS,
          displayMode: meaning.isBlock,
          macros,
        });
        if (html.length > MAX_NODES_IN_BLOCK * CHARACTERS_IN_NODE) return;
        const formula = treeOf(html);
        const size =
          Math.max(countNodes(formula, MAX_DEPTH), html.length / CHARACTERS_IN_NODE) +
          layoutCost(formula);
        if (size > MAX_NODES_IN_BLOCK) return;
        room -= size;
        roomInBlock -= size;
        meaning.typeset = formula.children as ElementContent[];
        delete meaning.problem;
      } catch (error) {
        if (error instanceof katex.ParseError) meaning.problem = `${error.rawMessage}.`;
      }
    });
  }
  return MAX_NODES - room;
}
