import { hash } from "node:crypto";
import { secretIn } from "@/lib/encryption/link";
import { mendedLink } from "@/lib/encryption/mended-link";
import { asksForPage } from "@/lib/http/client";
import {
  cacheHeadersSince,
  type HeaderValues,
  newNonce,
  pagePolicy,
  pasteHeaders,
} from "@/lib/http/headers";
import type { Incoming, Reply } from "@/lib/http/message";
import { problemOf } from "@/lib/http/problems";
import { notModified, orUnavailable, respond } from "@/lib/http/respond";
import { needsSignIn } from "@/lib/pastes/closed-site";
import type { OpenedPaste } from "@/lib/pastes/open";
import type { Brand } from "@/lib/platform/branding";
import { platform } from "@/lib/platform/platform";
import { refuse, turnAway } from "@/lib/web/handler";
import { type Handoff, handOff, type PageOutcome } from "@/lib/web/handoff";
import { countOpening, isVisit } from "@/lib/web/visits";
import { arriveAtEncrypted, foundEncrypted } from "./encrypted-page";
import { openEmbedded, openVisited } from "./open-request";
import { pageViewOf } from "./page-view";
import type { PasteView } from "./paste-view";

/** Renders the page of a plain paste without Next. It comes from app/[key]/quick/. */
export type QuickRenderer = (paste: PasteView, nonce: string, brand: Brand) => string;

const VARY = "Accept, Accept-Encoding";

/** Whether the text alone is to be shown, with no form or notice that needs Next. */
export const isPlain = (outcome: PageOutcome): outcome is OpenedPaste =>
  !("refused" in outcome || outcome.hidden || outcome.gated);

/** Components' data shares the page's URL, and a CDN that ignores Vary would mix the two. */
const asksForHtml = ({ method, headers }: Incoming): boolean =>
  method !== "POST" && !headers.get("rsc");

/** A new build, brand or name of its author may change the page, so each is part of the ETag. */
function cacheableHeaders(paste: OpenedPaste): HeaderValues {
  const site = [process.env.BUILD_STAMP, platform().branding.version];
  const version = [...site, paste.revision, paste.expiresAt?.getTime() ?? 0];
  if (paste.author) version.push(hash("sha256", paste.author).slice(0, 16));
  return pasteHeaders(paste, `W/"${version.join("-")}"`);
}

/** The view may wait for a thread, which shortens its life in a cache. */
async function pageOf(
  paste: OpenedPaste,
  { url, headers, method }: Incoming,
  segment: string,
): Promise<{ view: PasteView; headers: HeaderValues }> {
  const askedAt = performance.now();
  const query = new URL(url).search;
  const { view, complete } = await pageViewOf(paste, { segment, query, headers, method });
  const caching = complete && cacheHeadersSince(askedAt, paste);
  return {
    view,
    headers: caching
      ? { ...cacheableHeaders(paste), ...caching }
      : cacheableHeaders({ ...paste, caching: null }),
  };
}

function gateHead(outcome: PageOutcome): Pick<Handoff, "status" | "headers"> {
  if (!("refused" in outcome) || outcome.refused === "reveal_required") return {};
  const { status, headers } = problemOf(outcome);
  // A challenge would make the browser cover the page's own form with a dialog.
  return status === 401 ? { status } : { status, headers };
}

/** A link whose `#` was escaped has brought its secret here. No page may repeat that, nor ask with it again. */
function backToFragment({ url }: Incoming): Reply | undefined {
  const secret = secretIn(url);
  if (secret === undefined) return undefined;
  const { pathname, search } = new URL(url);
  return respond(303, null, { location: mendedLink(pathname + search, secret) });
}

/** The quick page is the same for all who may read it, so it is cacheable whenever the paste is. */
export async function answerPastePage(
  request: Incoming,
  segment: string,
  render: QuickRenderer | undefined,
): Promise<Reply | Handoff> {
  const mending = backToFragment(request);
  if (mending) return mending;
  const paste = await orUnavailable(openVisited(request, segment));
  if (needsSignIn(paste)) return turnAway(request, paste);
  if (foundEncrypted(paste)) {
    const visit = { headers: request.headers, segment, isVisit: isVisit(request) };
    const encrypted = await orUnavailable(arriveAtEncrypted(paste, visit));
    const stop = "refused" in encrypted ? encrypted : paste;
    const head = stop.refused === "encrypted" ? {} : gateHead(stop);
    return handOff(request.headers, { paste, encrypted, ...head });
  }
  const isHead = request.method === "HEAD";
  if (!render || !asksForHtml(request) || !isPlain(paste)) {
    // Next renders a page for a HEAD too, and does not tell it so.
    const page = isHead && !("refused" in paste) && (await pageOf(paste, request, segment));
    return handOff(request.headers, {
      paste,
      ...(page && { view: page.view }),
      ...gateHead(paste),
    });
  }

  const unchanged = notModified(request, { ...cacheableHeaders(paste), vary: VARY });
  if (unchanged) return unchanged;
  const { view, headers } = await pageOf(paste, request, segment);
  const nonce = newNonce();
  // As a string it is thousands of joined pieces, which every garbage collection would have to move.
  return respond(200, isHead ? null : Buffer.from(render(view, nonce, platform().branding.brand)), {
    ...headers,
    vary: VARY,
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": pagePolicy(nonce),
  });
}

export async function answerEmbed(request: Incoming, segment: string): Promise<Reply | Handoff> {
  const mending = backToFragment(request);
  if (mending) return mending;
  const paste = await orUnavailable(openEmbedded(request.headers, segment));
  // The sign-in page cannot be framed, so a frame is given a link to it.
  if (needsSignIn(paste) && !asksForPage(request.headers)) return refuse(request.url, paste);
  if (needsSignIn(paste) && request.headers.get("sec-fetch-dest") === "document")
    return turnAway(request, paste);
  if (isVisit(request)) countOpening(paste, request.headers);
  if (!asksForHtml(request) || "refused" in paste)
    return handOff(request.headers, { paste, ...gateHead(paste) });
  return (
    notModified(request, cacheableHeaders(paste)) ??
    handOff(request.headers, await pageOf(paste, request, segment))
  );
}
