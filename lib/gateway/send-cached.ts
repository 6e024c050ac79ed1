import type { IncomingMessage, ServerResponse } from "node:http";
import { belongsIn304, isUnchanged } from "@/lib/http/headers";
import { type CachedResponse, type Moment, msBetween } from "./response-cache";

/** Where Node keeps the head that `writeHead` has made, until the body follows. */
type Serialising = ServerResponse & { _header: string };

/** `age` and `date` change each second, and nothing else in a head does. */
const lastHeads = new WeakMap<CachedResponse, { age: number; text: string }>();

export function sendCached(
  request: IncomingMessage,
  response: ServerResponse,
  cached: CachedResponse,
  at: Moment,
): void {
  const age = Math.floor(msBetween(cached.fetchedAt, at) / 1000);
  const headers = (): string[] => cached.headers.concat("age", String(age), "x-cache", "HIT");
  if (isUnchanged(request.headers["if-none-match"], cached.etag)) {
    const kept = headers().filter((_, n, all) => belongsIn304(all[n - (n % 2)] ?? ""));
    response.writeHead(304, kept).end();
    return;
  }

  // Checking and joining the headers again would be a fifth of what a hit costs.
  const last = lastHeads.get(cached);
  if (response.shouldKeepAlive && last?.age === age) {
    (response as Serialising)._header = last.text;
  } else {
    response.writeHead(cached.status, headers());
    if (response.shouldKeepAlive)
      lastHeads.set(cached, { age, text: (response as Serialising)._header });
  }
  response.end(cached.body);
}
