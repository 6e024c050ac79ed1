import { unescape } from "node:querystring";
import { format } from "node:url";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { isLinkKey, LINK_PREFIX } from "@/lib/pastes/key";
import { openWhatIsLeft } from "@/lib/pastes/open";
import type { FileRow, PasteRow } from "@/lib/pastes/rows";
import { isDamaged } from "@/lib/pastes/sealed-text";
import type { Searchable } from "@/lib/text/search/passages";

/** A link's file only repeats its title, and neither a picture nor an age file has words. */
export const searchedFiles = (row: PasteRow): FileRow[] =>
  isLinkKey(row.key) || isEncrypted(row) ? [] : row.files.filter(({ image }) => !image);

/** A target is stored in ASCII, but people know it by its own letters. */
const asTyped = (target: string): string => unescape(format(new URL(target), { unicode: true }));

/** An encrypted paste is listed under its key, for want of a title. */
function labelsOf(row: PasteRow): string[] {
  const { key, title, files, tags } = row;
  const labels = isLinkKey(key)
    ? [key.slice(LINK_PREFIX.length), title, title && asTyped(title)]
    : [
        isEncrypted(row) ? key : title,
        ...files.map(({ name }) => name),
        ...tags.map((tag) => `#${tag}`),
      ];
  return labels.filter((label) => label !== null);
}

/** For its owner. It uses no reading, and counts as no visit. */
export async function openForSearch(
  row: PasteRow,
): Promise<{ paste: Searchable; damaged: boolean }> {
  const searched = searchedFiles(row);
  const opened = await openWhatIsLeft(row, searched);
  // A match names its file by its place, so those that are not searched keep theirs.
  const files = row.files.map((file) => ({
    bytes: opened[searched.indexOf(file)]?.bytes ?? new Uint8Array(),
    charset: file.charset,
  }));
  return { paste: { labels: labelsOf(row), files }, damaged: opened.some(isDamaged) };
}
