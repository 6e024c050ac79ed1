import { unescape } from "node:querystring";
import { format } from "node:url";
import { isLinkKey, LINK_PREFIX } from "@/lib/pastes/key";
import { openWhatIsLeft } from "@/lib/pastes/open";
import type { FileRow, PasteRow } from "@/lib/pastes/rows";
import { isDamaged } from "@/lib/pastes/sealed-text";
import type { Searchable } from "@/lib/text/search/passages";

/** A link's file only repeats its title. */
export const searchedFiles = ({ key, files }: PasteRow): FileRow[] => (isLinkKey(key) ? [] : files);

/** A target is stored in ASCII, but people know it by its own letters. */
const asTyped = (target: string): string => unescape(format(new URL(target), { unicode: true }));

function labelsOf({ key, title, files, tags }: PasteRow): string[] {
  const labels = isLinkKey(key)
    ? [key.slice(LINK_PREFIX.length), title, title && asTyped(title)]
    : [title, ...files.map(({ name }) => name), ...tags.map((tag) => `#${tag}`)];
  return labels.filter((label) => label !== null);
}

/** For its owner. It uses no reading, and counts as no visit. */
export async function openForSearch(
  row: PasteRow,
): Promise<{ paste: Searchable; damaged: boolean }> {
  const opened = await openWhatIsLeft(row, searchedFiles(row));
  const files = opened.map(({ bytes, charset }) => ({ bytes, charset }));
  return { paste: { labels: labelsOf(row), files }, damaged: opened.some(isDamaged) };
}
