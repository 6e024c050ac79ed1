import { LRUCache } from "lru-cache";
import { MOST_LAG_MS } from "./database/replicas";
import { mostEntries } from "./most-entries";
import { oncePerProcess } from "./once-per-process";

/** The tags of what changed so lately, here or on another server, that a replica may not know. */
const tags = oncePerProcess(
  "recent-purges",
  () => new LRUCache<string, true>({ ...mostEntries(50_000), ttl: MOST_LAG_MS + 2000 }),
);

export function notePurged(purged: string[]): void {
  for (const tag of purged) tags.set(tag, true);
}

export const wasRecentlyPurged = (tag: string): boolean => tags.has(tag);
