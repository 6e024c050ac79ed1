import { startTransition, useEffect, useState } from "react";
import { highlight } from "@/components/reader/highlight/highlighter";
import type { Run } from "@/components/reader/text/rows";
import { declaredLanguage } from "@/lib/text/detect/declared";
import { languageId } from "@/lib/text/languages";
import type { Patch } from "./patch";
import { type Cell, isOnSide, type PatchRow, type Side } from "./rows";

type Colours = Map<Cell, Run[] | undefined>;

function languageOf(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const id = declaredLanguage(name, "") ?? (name.endsWith(".h") ? languageId("h") : undefined);
  return id === "text" ? undefined : id;
}

const ids = new WeakMap<Patch, number>();
let lastId = 0;

/** To the highlighter, each side of a hunk is a document. */
function documentIdOf(patch: Patch, hunk: number, side: Side): string {
  if (!ids.has(patch)) ids.set(patch, ++lastId);
  return `hunk ${ids.get(patch)} ${hunk} ${side}`;
}

/** The colours of a chunk's code in its file's language, as they come from the worker. */
export function useColours(
  patch: Patch,
  { index, rows, path }: { index: number; rows: PatchRow[]; path?: string },
  near: boolean,
): Colours | undefined {
  const [result, setResult] = useState<{ rows: PatchRow[]; colours: Colours }>();

  useEffect(() => {
    const language = near && languageOf(path ?? "");
    if (!language) return undefined;
    const documents = new Map<string, Cell[]>();
    for (const { hunk, cells } of rows) {
      for (const side of ["before", "after"] as const) {
        const cell = cells.find(
          (each) => (each.side ?? side) === side && isOnSide(each.kind, side),
        );
        const id = documentIdOf(patch, hunk, side);
        if (cell) documents.set(id, [...(documents.get(id) ?? []), cell]);
      }
    }

    const colours: Colours = new Map();
    let awaited = documents.size;
    const withdrawals = Array.from(documents, ([documentId, cells]) => {
      const code = cells.map(({ text }) => text.replaceAll("\r", " ")).join("\n");
      return highlight({ documentId, index, language, code }, (runs) => {
        for (const [at, cell] of cells.entries()) colours.set(cell, runs[at]);
        if (--awaited === 0) startTransition(() => setResult({ rows, colours }));
      });
    });
    return () => withdrawals.forEach((withdraw) => withdraw());
  }, [patch, index, rows, path, near]);
  return result?.rows === rows ? result.colours : undefined;
}
