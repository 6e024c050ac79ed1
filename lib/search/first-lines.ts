import type { Actor } from "@/lib/pastes/actor";
import { cleanLabel } from "@/lib/pastes/names";
import { protectionOfRow } from "@/lib/pastes/protection";
import type { PasteRow } from "@/lib/pastes/rows";
import { textKeyOf } from "@/lib/pastes/sealed-text";
import { totalSize } from "@/lib/pastes/total-size";
import { seal, unseal } from "@/lib/platform/cipher";
import { platform } from "@/lib/platform/platform";
import { textOf } from "@/lib/text/decode";
import { firstLineOf, OPENING_BYTES } from "@/lib/text/first-line";
import type { Searchable } from "@/lib/text/search/passages";
import { openForSearch, searchedFiles } from "./searchable";

const CONTEXT = "first line";

/** How much text a list may open for pastes that the `index` job has not reached. */
const UNINDEXED_BYTES = 512 * 1024;

function firstLineIn({ files }: Searchable): string {
  const { bytes, charset } = files.find((file) => file.bytes.length > 0) ?? {};
  if (!bytes || !charset) return "";
  return (
    cleanLabel(firstLineOf(textOf({ bytes: bytes.subarray(0, OPENING_BYTES), charset }))) ?? ""
  );
}

export const sealedFirstLine = (row: PasteRow, paste: Searchable): Buffer =>
  seal(Buffer.from(firstLineIn(paste)), textKeyOf(row), CONTEXT);

/** Text behind a gate is often one secret line, and a list is seen over shoulders and on shared screens. */
const showsFirstLine = (row: PasteRow): boolean =>
  searchedFiles(row).length > 0 && !protectionOfRow(row).gated;

/** By key. A list is worth showing without them, so a line that cannot be read is left out. */
export async function firstLinesOf(
  listed: PasteRow[],
  { request }: Actor,
): Promise<Map<string, string>> {
  const rows = listed.filter(showsFirstLine);
  if (rows.length === 0) return new Map();
  const entries = await platform().db.$queryRaw<
    { pasteKey: string; revision: number; firstLine: Uint8Array | null }[]
  >`SELECT "pasteKey", revision, "firstLine" FROM "SearchEntry"
    WHERE "pasteKey" = ANY(${rows.map(({ key }) => key)}::text[])`;
  const entryOf = new Map(entries.map((entry) => [entry.pasteKey, entry]));

  let room = UNINDEXED_BYTES;
  async function lineOf(row: PasteRow): Promise<string> {
    const { revision, firstLine } = entryOf.get(row.key) ?? {};
    if (firstLine && revision === row.revision)
      return unseal(firstLine, textKeyOf(row), CONTEXT).toString();
    const size = totalSize(searchedFiles(row));
    if (size > room) return "";
    room -= size;
    return (await request?.hold(size)) ? "" : firstLineIn((await openForSearch(row)).paste);
  }

  const lines = new Map<string, string>();
  await Promise.allSettled(rows.map(async (row) => lines.set(row.key, await lineOf(row))));
  return lines;
}
