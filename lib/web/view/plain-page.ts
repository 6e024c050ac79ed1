import { PAGE_VERSION, renderPastePage } from "@/lib/generated/paste-page";
import { type HeaderValues, newNonce, pagePolicy, pasteHeaders } from "@/lib/http/headers";
import type { Incoming, Reply } from "@/lib/http/message";
import { notModified, orUnavailable, respond } from "@/lib/http/respond";
import { isKey, keyOf } from "@/lib/pastes/key";
import type { OpenedPaste } from "@/lib/pastes/open";
import { type PageOutcome, takeHandoff } from "@/lib/web/page-handoff";
import { withChosenCharsets } from "./chosen-charsets";
import { withLinkLanguage } from "./link-language";
import { openVisited } from "./open-request";
import { pasteViewOf } from "./paste-view";

/** The key and any extension, if this is the path of a paste's page. hastebin's clients add /share. */
export function pasteSegmentOf(pathname: string): string | undefined {
  const segment = pathname.replace(/^\/(share\/)?/, "");
  return isKey(keyOf(segment)) ? segment : undefined;
}

/** Opens the paste, unless an earlier step of this request already has. */
export const openPage = async (request: Incoming, segment: string): Promise<PageOutcome> =>
  takeHandoff(request.headers) ?? orUnavailable(openVisited(request, segment));

/** Components' data shares the page's URL, and a CDN that ignores Vary would mix the two. */
export const asksForHtml = ({ method, headers }: Incoming): boolean =>
  method !== "POST" && !headers.get("rsc");

/** Whether the text alone is to be shown, with no form or notice that needs Next. */
export const isPlain = (request: Incoming, outcome: PageOutcome): outcome is OpenedPaste =>
  asksForHtml(request) &&
  !("refused" in outcome || outcome.hidden || outcome.hasPassword || outcome.burnAfterReading);

/** A page names the scripts of its build, so `version` is part of its ETag. */
export const pageHeaders = (paste: OpenedPaste, version = ""): HeaderValues =>
  pasteHeaders(paste, `W/"${version}-${paste.revision}-${paste.expiresAt?.getTime() ?? 0}"`);

/** It is the same for all who may read it, so it is cacheable whenever the paste is. */
export function plainPage(request: Incoming, segment: string, paste: OpenedPaste): Reply {
  const headers = { ...pageHeaders(paste, PAGE_VERSION), vary: "Accept, Accept-Encoding" };
  const unchanged = notModified(request, headers);
  if (unchanged) return unchanged;
  const nonce = newNonce();
  const chosen = withChosenCharsets(paste, new URL(request.url).search);
  const view = pasteViewOf(withLinkLanguage(chosen, segment));
  return respond(200, renderPastePage(view, nonce), {
    ...headers,
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": pagePolicy(nonce),
  });
}
