import type { Root } from "hast";
import type { Root as Source } from "mdast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize from "rehype-sanitize";
import rehypeSlug from "rehype-slug";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { NOT_LOADED, TOO_INTRICATE } from "@/components/workers/messages";
import { lineEndOf } from "@/lib/text/line-end";
import { adaptElement } from "./adapt-element";
import { withoutDirectionControls } from "./direction";
import { remarkDollars } from "./dollars";
import { frontMatter } from "./front-matter";
import { layoutCost } from "./layout-cost";
import { countNodes, isDrawable, MAX_CHARACTERS, MAX_NODES_IN_BLOCK, tooLong } from "./limits";
import { safeHtml, withTagsFiltered } from "./safe-html";

export type MarkdownJob = { text: string; idPrefix: string };

/** Each part is loaded only for a text that needs it. */
const loaded = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => undefined);

async function makeSafe(unsafe: Root, idPrefix: string): Promise<Root | string> {
  const tree = unified()
    .use(rehypeRaw)
    .use(rehypeSlug)
    .use(rehypeSanitize, safeHtml(idPrefix))
    .runSync(unsafe);
  if (!isDrawable(tree)) return TOO_INTRICATE;
  const cost = layoutCost(tree);
  if (cost > MAX_NODES_IN_BLOCK) return TOO_INTRICATE;
  // Before code loses its tag, and with that its weight.
  let size = countNodes(tree) + cost;

  let hasMaths = false;
  visit(tree, (node) => {
    if (node.type === "element") {
      adaptElement(node, idPrefix);
      hasMaths ||= node.data?.meaning?.is === "formula";
    }
    if (node.type === "text") node.value = withoutDirectionControls(node.value);
    delete node.position;
  });
  if (hasMaths) {
    const maths = await loaded(import("./typeset"));
    if (!maths) return NOT_LOADED;
    size += maths.typesetAll(tree);
  }
  return { ...tree, data: { size } };
}

/** A tree that is safe to draw, or why there is none. */
export async function parseHtml({ text, idPrefix }: MarkdownJob): Promise<Root | string> {
  return (
    tooLong(text) ?? makeSafe({ type: "root", children: [{ type: "raw", value: text }] }, idPrefix)
  );
}

/** Each `[reference]` gets a copy of its definition, however long that is. */
function lengthOfReferences(source: Source): number {
  const lengths = new Map<string, number>();
  let total = 0;
  visit(source, "definition", ({ identifier, url, title }) => {
    if (!lengths.has(identifier)) lengths.set(identifier, url.length + (title?.length ?? 0));
  });
  visit(source, (node) => {
    if ("referenceType" in node) total += lengths.get(node.identifier) ?? 0;
  });
  return total;
}

function prepare(source: Source, text: string): void {
  visit(source, (node) => {
    if (node.type === "html") node.value = withTagsFiltered(node.value);
    // Two dollars set a formula apart, also within a line.
    if (node.type === "inlineMath" && text.startsWith("$$", node.position?.start.offset))
      node.data = { ...node.data, hProperties: { className: ["language-math", "math-display"] } };
  });
}

/** Markdown ends a line at CR or LF, and the source at only one of them. */
function numberAsInSource(tree: Root, text: string): void {
  const lineEnd = lineEndOf(text);
  const lines = [0, 1];
  for (const [each] of text.matchAll(/\r\n?|\n/g))
    lines.push((lines.at(-1) ?? 0) + Number(each.includes(lineEnd)));
  visit(tree, "element", ({ properties }) => {
    for (const name of ["dataFrom", "dataTo"])
      if (properties[name]) properties[name] = lines[Number(properties[name])];
  });
}

/** A tree that is safe to draw, or why there is none. */
export async function parseMarkdown(job: MarkdownJob): Promise<Root | string> {
  const refusal = tooLong(job.text);
  if (refusal) return refusal;
  const text = job.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const emoji = /:[\w+-]+:/.test(text) ? await loaded(import("remark-gemoji")) : undefined;

  const reader = unified().use(remarkParse).use(remarkGfm).use(remarkDollars, text);
  // Before a blank line, the dashes are a rule.
  if (/^---[ \t]*\n\S/.test(text)) reader.use(remarkFrontmatter);
  const source = reader.parse(text);
  if (!isDrawable(source) || lengthOfReferences(source) > 2 * MAX_CHARACTERS) return TOO_INTRICATE;
  prepare(source, text);
  emoji?.default()(source);

  // The sanitiser prefixes every id, those of footnotes too.
  const tree = unified()
    .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: "" })
    .runSync(source);
  const [first] = source.children;
  if (first?.type === "yaml" && first.value.trim())
    tree.children.unshift({ ...(await frontMatter(first.value)), position: first.position });
  const safe = await makeSafe(tree, job.idPrefix);
  if (typeof safe !== "string") numberAsInSource(safe, job.text);
  return safe;
}
