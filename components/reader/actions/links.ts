import { asksForSource } from "@/components/reader/views/source-setting";
import { charsetQuery } from "@/lib/pastes/charset-choice";
import { keyAndExtensionOf } from "@/lib/pastes/copied-link";
import { embedPath, pagePath } from "@/lib/pastes/paths";
import type { PasteView } from "@/lib/web/view/paste-view";

/** Whether its link is sure to be of use to someone else. */
export const isShareable = ({ usedReading, visibility }: PasteView): boolean =>
  !usedReading && visibility !== "private";

/** A frame is opened as a guest. */
export const isEmbeddable = ({ fetchable, visibility }: PasteView): boolean =>
  fetchable && (visibility === "public" || visibility === "unlisted");

/** The link as the reader has it, with its extension, charsets, view and chosen lines but no tracking query. */
export function linkTo(view: "page" | "embed"): string {
  const segment = keyAndExtensionOf(location.pathname.split("/").at(-1) ?? "");
  const kept = new URLSearchParams(charsetQuery(location.search));
  if (asksForSource()) kept.set("view", "source");
  const query = kept.size > 0 ? `?${kept.toString()}` : "";
  const path =
    view === "page" ? pagePath(segment) + query + location.hash : embedPath(segment) + query;
  return location.origin + path;
}
