import { LRUCache } from "lru-cache";
import { mostEntries } from "@/lib/platform/most-entries";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { Finding, ScannedFile } from "./finding";
import { ADVISORY } from "./safe-browsing/advisory";
import { searchHashes, type Listing } from "./safe-browsing/search-hashes";
import { scanThread } from "./scan-thread";

const TIME_LIMIT_MS = 15_000;
/** Google takes 1,000, but they travel in the URL, which proxies cap at about 8 KB. */
const PREFIXES_PER_CALL = 250;
/** Google's terms forbid a block that rests on older data. */
const LONGEST_CACHE_SECONDS = 30 * 60;

const cache = oncePerProcess(
  "safe-browsing-cache",
  () => new LRUCache<string, Listing[]>(mostEntries(50_000)),
);

const prefixOf = (hash: string): string => hash.slice(0, 8);

async function listingsUnder(prefixes: Set<string>): Promise<Listing[]> {
  const found: Listing[] = [];
  const unknown: string[] = [];
  for (const prefix of prefixes) {
    const cached = cache.get(prefix);
    if (cached) found.push(...cached);
    else unknown.push(prefix);
  }

  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  while (unknown.length > 0) {
    const asked = unknown.splice(0, PREFIXES_PER_CALL);
    const { listings, cacheSeconds } = await searchHashes(asked, signal);
    found.push(...listings);
    const ttl = 1000 * Math.min(cacheSeconds, LONGEST_CACHE_SECONDS);
    for (const prefix of ttl > 0 ? asked : []) {
      const own = listings.filter(({ hash }) => prefixOf(hash) === prefix);
      cache.set(prefix, own, { ttl });
    }
  }
  return found;
}

/** Google sees four bytes of each hash, and never a link. Throws if it gives no verdict. */
export async function scanWithSafeBrowsing(files: ScannedFile[]): Promise<Finding[]> {
  const links = await scanThread().run({ name: "hash-links", files });
  const listings = await listingsUnder(new Set(links.map(({ hash }) => prefixOf(hash))));
  const threats = new Map(listings.map(({ hash, threats: [threat] }) => [hash, threat]));

  const hits = links.filter(({ hash }) => threats.get(hash));
  if (hits.length === 0) return [];
  const places = hits.map(({ hash, place }) => `${place}: a link listed as ${threats.get(hash)}`);
  return [
    {
      scanner: "safe-browsing",
      verdict: "hide",
      reason: `It links to a site that may be harmful. ${ADVISORY}`,
      evidence: [...new Set(places)].slice(0, 5).join("; "),
    },
  ];
}

/** Past the cache, so that Google itself has to answer. */
export async function checkSafeBrowsing(): Promise<void> {
  await scanThread().run({ name: "hash-links", files: [] });
  await searchHashes(["00000000"], AbortSignal.timeout(TIME_LIMIT_MS));
}
