import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { countVisit } from "@/lib/analytics/counter";
import { acceptsGzip, isForeignSubresource, wantsText } from "@/lib/http/client";
import { belongsIn304, isUnchanged } from "@/lib/http/headers";
import { originOf } from "@/lib/http/origin";
import { visitedKeyOf, visitOf } from "@/lib/http/visits";
import { metrics } from "@/lib/platform/metrics";
import { headersOf } from "./header-source";
import { recordResponse } from "./record-response";
import type { CachedResponse, ResponseCache } from "./response-cache";

/** A request with any of these may get another answer than a stranger's plain GET. */
const BYPASSING_HEADERS = ["authorization", "range", "rsc"];

/**
 * Undefined for a request that must reach the app. In place of `Vary`, which would make a variant
 * of every browser, the key holds the two answers that the app draws from those headers.
 */
function cacheKeyOf(request: IncomingMessage): string | undefined {
  const headers = headersOf(request);
  if (request.method !== "GET" || isForeignSubresource(headers)) return undefined;
  if (BYPASSING_HEADERS.some((name) => name in request.headers)) return undefined;

  const encoding = acceptsGzip(headers) ? "gzip" : "identity";
  request.headers["accept-encoding"] = encoding;
  return `${encoding} ${wantsText(headers) ? "text" : "page"} ${originOf(headers)} ${request.url}`;
}

function sendCached(
  request: IncomingMessage,
  response: ServerResponse,
  cached: CachedResponse,
): void {
  metrics.cacheReads.hit++;
  const age = String(Math.floor((Date.now() - cached.fetchedAt) / 1000));
  const unchanged = isUnchanged(request.headers["if-none-match"], cached.etag);
  const headers = unchanged
    ? cached.headers.filter((_, at, all) => belongsIn304(all[at - (at % 2)] ?? ""))
    : cached.headers;
  response.writeHead(unchanged ? 304 : cached.status, headers.concat("age", age, "x-cache", "HIT"));
  response.end(unchanged ? undefined : cached.body);
  const visited = visitedKeyOf(request.url ?? "");
  if (visited) countVisit(visitOf(visited, headersOf(request)));
}

/** A shared cache in front of `app`, driven only by the headers of its responses. */
export function withCache(cache: ResponseCache, app: RequestListener): RequestListener {
  function serve(
    request: IncomingMessage,
    response: ServerResponse,
    key: string,
    mayWait: boolean,
  ): void {
    const cached = cache.get(key);
    if (cached) return sendCached(request, response, cached);

    // Many that miss together wait for the first. They wait once: its answer may not be cacheable.
    const underWay = mayWait ? cache.fillUnderWay(key) : undefined;
    if (underWay) {
      void underWay.then(() => response.destroyed || serve(request, response, key, false));
      return;
    }
    response.setHeader("x-cache", "MISS");
    recordResponse(response, cache.beginFill(key));
    app(request, response);
  }

  return (request, response) => {
    const key = cacheKeyOf(request);
    if (key === undefined) app(request, response);
    else serve(request, response, key, true);
  };
}
