import { readBody } from "@/lib/http/body";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import type { Incoming } from "@/lib/http/message";
import { parseMultipart } from "@/lib/http/multipart";
import type { Refusal } from "@/lib/http/problems";
import { cleanLabel } from "@/lib/pastes/names";
import { withLineFeeds } from "@/lib/text/box-text";

/** Android passes no more than this from one app to another. */
const MOST_BYTES = 1024 * 1024;

export type SharedText = { title: string; text: string };

/** What a phone's share sheet posts. It comes from the browser itself, and never from a page. */
export async function readSharedText(request: Incoming): Promise<SharedText | Refusal> {
  if (isFromAnotherSite(request.headers)) return { refused: "foreign_request" };
  const body = await readBody(request, { cap: MOST_BYTES, maxBytes: MOST_BYTES });
  if ("refused" in body) return body;
  const parts = await parseMultipart(body, request.headers.get("content-type") ?? "");
  if ("refused" in parts) return parts;
  const [title = "", text = "", url = ""] = ["title", "text", "url"].map((name) =>
    withLineFeeds(parts.find(({ field }) => field === name)?.bytes.toString() ?? ""),
  );
  // Apps differ in which fields they fill, and some put a link in two.
  const whole = text.includes(url) ? text : [text, url].filter(Boolean).join("\n");
  return whole ? { title: cleanLabel(title) ?? "", text: whole } : { title: "", text: title };
}
