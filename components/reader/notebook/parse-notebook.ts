import type { Root } from "hast";
import { visit } from "unist-util-visit";
import { parseHtml, parseMarkdown } from "@/components/reader/markdown/parse-markdown";
import { TOO_INTRICATE } from "@/components/workers/messages";
import { languageId } from "@/lib/text/languages";
import { linesOfCells } from "./cell-lines";
import { chunksOf } from "./chunks";
import type { Cell, Notebook, Part } from "./notebook";
import { type Parsers, partsOfOutputs, pictureOf } from "./outputs";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "./stored";

export type NotebookJob = { text: string; idPrefix: string };

/** Cells, outputs and the nodes of documents, all of which are in the page at once. */
const MOST_NODES = 150_000;
const NODES_IN_PART = 15;

/** Each chunk of a long text keeps a watch on the screen. */
const sizeOf = (part: Part): number =>
  NODES_IN_PART * Math.max(1, "chunks" in part ? part.chunks.length : 0);

function parsersFor(idPrefix: string, count: (nodes: number) => void): Parsers {
  let documents = 0;
  const using =
    (parse: typeof parseMarkdown) =>
    async (text: string): Promise<Root | undefined> => {
      const tree = text.trim() && (await parse({ text, idPrefix: `${idPrefix}${documents++}-` }));
      if (typeof tree === "string") return undefined;
      count(tree.data?.size ?? 0);
      let showsAnything = false;
      visit(tree, (node) => {
        if (node.type === "text") showsAnything ||= node.value.trim() !== "";
        if (node.type !== "element") return;
        showsAnything ||= node.data?.meaning !== undefined || !/^(div|p|span)$/.test(node.tagName);
        // They count from the cell's start, not the file's.
        delete node.properties.dataFrom;
        delete node.properties.dataTo;
      });
      return showsAnything ? tree : undefined;
    };
  return { markdown: using(parseMarkdown), html: using(parseHtml) };
}

function languageIn(metadata: Fields): string | undefined {
  const names = [fieldsOf(metadata.language_info).name, fieldsOf(metadata.kernelspec).language];
  const given = names.map((name) => textOf(name)).filter(Boolean);
  return given.length > 0 ? given.map(languageId).find(Boolean) : "python";
}

async function proseOf(cell: Fields, parse: Parsers): Promise<Part> {
  const source = textOf(cell.source);
  const tree = await parse.markdown(source.replace(/(\]\(<?|src=["']?)attachment:/g, "$1"));
  if (!tree) return { kind: "output", chunks: chunksOf(source, false) };
  const pictures = new Map<string, string>();
  for (const [name, bundle] of Object.entries(fieldsOf(cell.attachments))) {
    const picture = pictureOf(fieldsOf(bundle));
    if (picture) pictures.set(name, picture.url);
  }
  return { kind: "document", tree, pictures };
}

async function contentOf(
  cell: Fields,
  language: string | undefined,
  parse: Parsers,
): Promise<Omit<Cell, "from" | "to">> {
  if (cell.cell_type === "markdown") return { parts: [await proseOf(cell, parse)] };
  const chunks = chunksOf(textOf(cell.source), false);
  if (cell.cell_type !== "code") return { parts: [{ kind: "code", chunks }] };
  const outputs = await partsOfOutputs(listOf(cell.outputs).filter(isFields), parse);
  const count = typeof cell.execution_count === "number" ? cell.execution_count : null;
  return { count, parts: [{ kind: "code", chunks, language }, ...outputs] };
}

function storedIn(text: string): Fields | undefined {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A string says why the file stays text. */
export async function parseNotebook({ text, idPrefix }: NotebookJob): Promise<Notebook | string> {
  const stored = storedIn(text);
  if (!stored) return "It is not valid JSON.";
  const { cells: all, metadata } = stored;
  if (!Array.isArray(all) || !all.every(isFields))
    return "It is not a notebook of Jupyter's format 4.";

  let nodes = 0;
  const parse = parsersFor(idPrefix, (more) => (nodes += more));
  const [language, lines] = [languageIn(fieldsOf(metadata)), linesOfCells(text)];
  const cells: Cell[] = [];
  for (const [index, cell] of all.entries()) {
    const content = await contentOf(cell, language, parse);
    for (const part of content.parts) nodes += sizeOf(part);
    if (nodes > MOST_NODES) return TOO_INTRICATE;
    cells.push({ from: 1, to: 1, ...lines[index], ...content });
  }
  return { cells, size: nodes };
}
