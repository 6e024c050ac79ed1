import { formatSize } from "@/components/ui/format";
import type { PasteDetails } from "@/lib/pastes/details";
import { totalSize } from "@/lib/pastes/total-size";
import { languageName } from "@/lib/text/languages";

export const RECENT_COUNT = 50;
export const FEED_PATH = "/recent/feed";

/** "Python · 2 KB". The language is the first file's. */
export function summaryOf({ files }: PasteDetails): string {
  const language = files[0]?.language;
  const size = formatSize(totalSize(files));
  return `${language ? languageName(language) : "Plain text"} · ${size}`;
}
