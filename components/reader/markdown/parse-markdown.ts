import type { Root } from "hast";
import rehypeSanitize, { defaultSchema } from "rehype-sanitize";
import rehypeSlug from "rehype-slug";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { adaptElement } from "./adapt-element";
import { withoutDirectionControls } from "./direction";
import { isDrawable } from "./limits";

export type MarkdownJob = { text: string; idPrefix: string };

/** A tree that is safe to draw, or null if it is too intricate. */
export function parseMarkdown({ text, idPrefix }: MarkdownJob): Root | null {
  const processor = unified()
    .use(remarkParse)
    .use(remarkGfm)
    // The sanitiser prefixes every id, those of footnotes too.
    .use(remarkRehype, { clobberPrefix: "" })
    .use(rehypeSlug)
    .use(rehypeSanitize, { ...defaultSchema, clobberPrefix: idPrefix });

  const source = processor.parse(text);
  if (!isDrawable(source)) return null;
  // HTML is shown as it was typed, neither run nor dropped.
  visit(source, "html", (node, _, parent) => {
    const isBlock = /^(root|blockquote|listItem|footnoteDefinition)$/.test(parent?.type ?? "");
    Object.assign(node, { type: isBlock ? "code" : "text" });
  });

  const tree = processor.runSync(source);
  visit(tree, (node) => {
    delete node.position;
    if (node.type === "element") adaptElement(node, idPrefix);
    if (node.type === "text") node.value = withoutDirectionControls(node.value);
  });
  // Again, since a table's short rows have now been padded with cells.
  return isDrawable(tree) ? tree : null;
}
