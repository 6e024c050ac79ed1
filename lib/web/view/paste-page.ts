import { type HeaderValues, newNonce, pagePolicy, pasteHeaders } from "@/lib/http/headers";
import type { Incoming, Reply } from "@/lib/http/message";
import { problemOf } from "@/lib/http/problems";
import { notModified, orUnavailable, respond } from "@/lib/http/respond";
import type { OpenedPaste } from "@/lib/pastes/open";
import { overviewOf } from "@/lib/text/logs/overview";
import { type Handoff, handOff, type PageOutcome } from "@/lib/web/handoff";
import { countOpening, isVisit } from "@/lib/web/visits";
import { withChosenCharsets } from "./chosen-charsets";
import { withLinkLanguage } from "./link-language";
import { openAsGuest, openVisited } from "./open-request";
import { type PasteView, pasteViewOf, withOverview } from "./paste-view";

/** Renders the page of a plain paste without Next. It comes from app/[key]/quick/. */
export type QuickRenderer = (paste: PasteView, nonce: string) => string;

/** Whether the text alone is to be shown, with no form or notice that needs Next. */
export const isPlain = (outcome: PageOutcome): outcome is OpenedPaste =>
  !("refused" in outcome || outcome.hidden || outcome.gated);

/** Components' data shares the page's URL, and a CDN that ignores Vary would mix the two. */
const asksForHtml = ({ method, headers }: Incoming): boolean =>
  method !== "POST" && !headers.get("rsc");

/** Any new build may change the page, so it is part of the ETag. */
function cacheableHeaders(paste: OpenedPaste): HeaderValues {
  const version = [process.env.BUILD_STAMP, paste.revision, paste.expiresAt?.getTime() ?? 0];
  return pasteHeaders(paste, `W/"${version.join("-")}"`);
}

function gateHead(outcome: PageOutcome): Pick<Handoff, "status" | "headers"> {
  if (!("refused" in outcome) || outcome.refused === "reveal_required") return {};
  const { status, headers } = problemOf(outcome);
  // A challenge would make the browser cover the page's own form with a dialog.
  return status === 401 ? { status } : { status, headers };
}

/** The quick page is the same for all who may read it, so it is cacheable whenever the paste is. */
export async function answerPastePage(
  request: Incoming,
  segment: string,
  render: QuickRenderer | undefined,
): Promise<Reply | Handoff> {
  const paste = await orUnavailable(openVisited(request, segment));
  if (!render || !asksForHtml(request) || !isPlain(paste))
    return handOff(request.headers, { paste, ...gateHead(paste) });

  const headers = { ...cacheableHeaders(paste), vary: "Accept, Accept-Encoding" };
  const unchanged = notModified(request, headers);
  if (unchanged) return unchanged;
  const nonce = newNonce();
  const chosen = withChosenCharsets(paste, new URL(request.url).search);
  const view = withOverview(
    pasteViewOf(withLinkLanguage(chosen, segment)),
    overviewOf(chosen.files),
  );
  // As a string it is thousands of joined pieces, which every garbage collection would have to move.
  const html = Buffer.from(render(view, nonce));
  return respond(200, html, {
    ...headers,
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": pagePolicy(nonce),
  });
}

export async function answerEmbed(request: Incoming, segment: string): Promise<Reply | Handoff> {
  const paste = await orUnavailable(openAsGuest(request.headers, segment));
  if (isVisit(request)) countOpening(paste, request.headers);
  const isShown = asksForHtml(request) && !("refused" in paste);
  const head = isShown ? { headers: cacheableHeaders(paste) } : gateHead(paste);
  return notModified(request, head.headers ?? {}) ?? handOff(request.headers, { paste, ...head });
}
