import type { IncomingMessage, ServerResponse } from "node:http";
import { belongsIn304, isUnchanged } from "@/lib/http/headers";
import { type CachedResponse, type Moment, msBetween } from "./response-cache";

export function sendCached(
  request: IncomingMessage,
  response: ServerResponse,
  cached: CachedResponse,
  at: Moment,
): void {
  const age = Math.floor(msBetween(cached.fetchedAt, at) / 1000);
  const headers = cached.headers.concat("age", String(age), "x-cache", "HIT");
  if (isUnchanged(request.headers["if-none-match"], cached.etag)) {
    const kept = headers.filter((_, n) => belongsIn304(headers[n - (n % 2)] ?? ""));
    response.writeHead(304, kept).end();
  } else response.writeHead(cached.status, headers).end(cached.body);
}
