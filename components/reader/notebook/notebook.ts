import type { Root } from "hast";
import type { Run } from "@/components/reader/text/rows";

/** A stretch of lines that is laid out and coloured by itself. Its runs count from its start. */
export type Chunk = { text: string; lines: number; runs: Run[] };

export type Part =
  | { kind: "code"; chunks: Chunk[]; language?: string }
  | { kind: "output" | "error"; chunks: Chunk[] }
  /** `pictures` are its attachments, as URLs by name. */
  | { kind: "document"; tree: Root; pictures?: Map<string, string> }
  | { kind: "picture"; url: string; width: number; height: number; description: string }
  | { kind: "note"; text: string };

/** `from` and `to` are its lines in the JSON. Only a cell of code has a `count`. */
export type Cell = { from: number; to: number; count?: number | null; parts: Part[] };

/** `size` is what it costs to draw, in nodes. */
export type Notebook = { cells: Cell[]; size: number };
