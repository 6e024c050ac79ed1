import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { countVisit } from "@/lib/analytics/counter";
import { guestActorOf } from "@/lib/http/caller";
import { acceptsGzip, isForeignSubresource, wantsText } from "@/lib/http/client";
import { memoize } from "@/lib/http/memoize";
import { originOf } from "@/lib/http/origin";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { metrics } from "@/lib/platform/metrics";
import { routeFor } from "@/lib/web/routes";
import { visitedKeyOf, visitOf } from "@/lib/web/visits";
import { hasBody, headersOf, incomingOf } from "./header-source";
import { holdWhileSent } from "./hold-cached";
import { recordResponse } from "./record-response";
import { GO_ALONE } from "./reservations";
import { now, type ResponseCache } from "./response-cache";
import { sendBatched } from "./send-batched";
import { sendCached } from "./send-cached";

/** A request with any of these may get another answer than a stranger's plain GET. */
const BYPASSING_HEADERS = ["authorization", "range", "rsc", "x-password", "x-password-base64"];

/** Without the parameters that its route does not read, such as the `fbclid` that each click adds. */
function essentialUrlOf(request: IncomingMessage): string {
  const { url = "" } = request;
  const queryAt = url.indexOf("?");
  const reads = queryAt >= 0 && routeFor(incomingOf(request))?.row.reads;
  if (!reads) return url;
  const kept = [...new URLSearchParams(url.slice(queryAt))].filter(([name]) => reads(name));
  return url.slice(0, queryAt) + (kept.length > 0 ? `?${new URLSearchParams(kept)}` : "");
}

/**
 * Undefined for a request that must reach the app. In place of `Vary`, which would make a variant
 * of every browser, the key holds the two answers that the app draws from those headers.
 */
function cacheKeyOf(request: IncomingMessage): string | undefined {
  const headers = headersOf(request);
  if (request.method !== "GET" || hasBody(request) || isForeignSubresource(headers))
    return undefined;
  if (BYPASSING_HEADERS.some((name) => name in request.headers)) return undefined;

  // Nothing of these is kept, and signing in must lead back to the link with its whole query.
  if (isSiteClosed() && mayBeShared(request)) return undefined;

  const encoding = acceptsGzip(headers) ? "gzip" : "identity";
  // The app is shown no more than the key holds, so nothing else can get into a shared answer.
  request.headers["accept-encoding"] = encoding;
  request.url = essentialUrlOf(request);
  return `${encoding} ${wantsText(headers) ? "text" : "page"} ${originOf(headers)} ${request.url}`;
}

/** Only a paste or a link is worth waiting for. Opening it soon tells whether it is for everyone. */
function mayBeShared(request: IncomingMessage): boolean {
  const { visit, polled } = routeFor(incomingOf(request))?.row ?? {};
  return visit ?? polled ?? false;
}

const knownVisitedKeyOf = memoize((url) => visitedKeyOf(url) ?? "");

/** A shared cache in front of `app`, driven only by the headers of its responses. */
export function withCache(cache: ResponseCache, app: RequestListener): RequestListener {
  function serve(
    request: IncomingMessage,
    response: ServerResponse,
    key: string,
    mayWait: boolean,
  ): void {
    const at = now();
    const cached = cache.get(key, at);
    if (cached && holdWhileSent(cached, response)) {
      metrics.cacheReads.hit++;
      sendBatched(response, () => sendCached(request, response, cached, at));
      const visited = knownVisitedKeyOf(request.url ?? "");
      if (visited) countVisit(visitOf(visited, headersOf(request), at.wall));
      return;
    }

    // Many that miss together wait for the first. They wait once: its answer may not be cacheable.
    const underWay = mayWait && cache.fillUnderWay(key);
    if (underWay && mayBeShared(request)) {
      void underWay.then(() => response.destroyed || serve(request, response, key, false));
      return;
    }
    response.setHeader("x-cache", "MISS");
    const fill = cache.beginFill(key, guestActorOf(headersOf(request)).network);
    response.once(GO_ALONE, fill.dismiss);
    recordResponse(response, fill);
    app(request, response);
  }

  return (request, response) => {
    const key = cacheKeyOf(request);
    if (key === undefined) app(request, response);
    else serve(request, response, key, true);
  };
}
