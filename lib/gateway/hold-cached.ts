import type { ServerResponse } from "node:http";
import { guestActorOf } from "@/lib/http/caller";
import type { Release } from "@/lib/limits/fair-pool";
import { UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import { headersOf } from "./header-source";
import { poolForText } from "./pools";
import type { CachedResponse } from "./response-cache";

/** Only the earliest of a body's readers has a reservation. */
type Reader = { network: string; release?: Release };

const readersOf = new WeakMap<CachedResponse, Set<Reader>>();

/**
 * A slow reader keeps a body in memory after the cache has dropped it. So its earliest reader's address
 * reserves it for all, and hands that on when it is done. False if this reader's address has no room.
 */
export function holdWhileSent(cached: CachedResponse, response: ServerResponse): boolean {
  const { length } = cached.body;
  if (length <= UNRESERVED_BYTES) return true;

  const pool = poolForText(length);
  const { network } = guestActorOf(headersOf(response.req));
  const readers = readersOf.get(cached) ?? new Set();
  const [earliest] = readers;
  const reader = { network, release: earliest ? undefined : pool.tryTake(network, length) };
  const hasRoom = earliest
    ? earliest.network === network || pool.isWithinShare(network, length)
    : reader.release;
  if (!hasRoom) return false;

  readersOf.set(cached, readers.add(reader));
  response.once("close", () => {
    readers.delete(reader);
    const [next] = readers;
    if (next) next.release ??= pool.overdraw(next.network, length);
    reader.release?.();
  });
  return true;
}
