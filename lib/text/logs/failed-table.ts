import { Log } from "@/lib/text/failures/log";
import { ERROR_KINDS } from "./levels";

export const TABLE_LANGUAGES = new Set(["csv", "tsv"]);

/** It has a delimiter that no sentence would, or closes a quoted cell. */
const ROW = /\S\t|[,;|](?! )|"\s*$/;

/** An error in a row is data. Below the last row, it is that of the program which printed them. */
export function failsBelowRows(ends: string): boolean {
  const lines = ends.split("\n");
  const lastRow = lines.findLastIndex((line) => ROW.test(line));
  const below = lastRow < 0 ? "" : lines.slice(lastRow + 1).join("\n");
  return new Log(below).signs().some(({ kind }) => ERROR_KINDS.has(kind));
}
