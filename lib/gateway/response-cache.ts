import { LRUCache } from "lru-cache";
import { metrics } from "@/lib/platform/metrics";

/** By two clocks, since the wall's can be put back and the steady one stops while a machine sleeps. */
export type Moment = { wall: number; steady: number };

export const now = (): Moment => ({ wall: Date.now(), steady: performance.now() });

export const msBetween = (from: Moment, to: Moment): number =>
  Math.max(to.wall - from.wall, to.steady - from.steady);

export type CachedResponse = {
  status: number;
  /** Names and values in turn, which Node sends faster than an object. */
  headers: string[];
  etag?: string;
  body: Uint8Array;
  tags: string[];
  /** When the request that fetched it began: the earliest that its content can date from. */
  fetchedAt: Moment;
  lifeMs: number;
};

/** One request's turn at fetching what others may be waiting for. */
export type Fill = {
  /** Stores the response, unless its tag was purged since the fill began. Later calls do nothing. */
  finish: (response?: Omit<CachedResponse, "fetchedAt">) => void;
  /** Lets those who wait go their own way. The response is still stored, if it may be. */
  dismiss: () => void;
};

/** What bookkeeping adds to an entry, roughly. */
const OVERHEAD_BYTES = 2048;
const EVICTED_KEY_BYTES = 4 * 1024 * 1024;

/** How much of a full cache the misses of one address may keep. */
const SHARE = 1 / 4;

/** It counts against the `network` whose request fetched it. */
type Entry = CachedResponse & { network: string };

/** What one network has fetched, oldest first. */
type Share = { entries: Map<string, Entry>; bytes: number };

const sizeOf = ({ body, headers }: Entry, key: string): number =>
  body.length + headers.join("").length + key.length + OVERHEAD_BYTES;

const isFresh = ({ fetchedAt, lifeMs }: Entry, at: Moment): boolean =>
  msBetween(fetchedAt, at) < lifeMs;

/** Responses by key, bounded in bytes, shared fairly between addresses, purged by tag. */
export class ResponseCache {
  readonly #entries: LRUCache<string, Entry>;
  readonly #keysByTag = new Map<string, Set<string>>();
  readonly #shares = new Map<string, Share>();
  readonly #exceededShares = new Set<Share>();
  /** For each fill under way, the tags that were purged since it began. */
  readonly #purgedDuringFills = new Set<Set<string>>();
  readonly #leadingFills = new Map<string, Promise<void>>();
  /** When each entry that was dropped for room would have ended. A miss before then is our fault. */
  readonly #evicted = new LRUCache<string, number>({
    maxSize: EVICTED_KEY_BYTES,
    sizeCalculation: (_end, key) => key.length + 100,
  });

  constructor(maxBytes: number) {
    this.#entries = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: sizeOf,
      onInsert: (entry, key) => {
        const share = this.#shareOf(entry);
        share.entries.set(key, entry);
        share.bytes += sizeOf(entry, key);
        this.#shares.set(entry.network, share);
        if (share.bytes > maxBytes * SHARE) this.#exceededShares.add(share);
        for (const tag of entry.tags)
          this.#keysByTag.set(tag, (this.#keysByTag.get(tag) ?? new Set()).add(key));
      },
      dispose: (entry, key) => {
        const share = this.#shareOf(entry);
        share.entries.delete(key);
        share.bytes -= sizeOf(entry, key);
        if (share.bytes <= maxBytes * SHARE) this.#exceededShares.delete(share);
        if (share.entries.size === 0) this.#shares.delete(entry.network);
        for (const tag of entry.tags) {
          const keys = this.#keysByTag.get(tag);
          keys?.delete(key);
          if (keys?.size === 0) this.#keysByTag.delete(tag);
        }
      },
    });
  }

  get(key: string, at: Moment): CachedResponse | undefined {
    const entry = this.#entries.get(key);
    if (!entry || isFresh(entry, at)) return entry;
    this.#entries.delete(key);
    return undefined;
  }

  /** Settles when the request that is already fetching this key is done, if there is one. */
  fillUnderWay(key: string): Promise<void> | undefined {
    return this.#leadingFills.get(key);
  }

  beginFill(key: string, network: string): Fill {
    const fetchedAt = now();
    const purged = new Set<string>();
    this.#purgedDuringFills.add(purged);
    let release: (() => void) | undefined;
    if (!this.#leadingFills.has(key)) {
      this.#leadingFills.set(key, new Promise((resolve) => (release = resolve)));
    }

    const dismiss = (): void => {
      if (release) this.#leadingFills.delete(key);
      release?.();
      release = undefined;
    };
    return {
      dismiss,
      finish: (response) => {
        if (!this.#purgedDuringFills.delete(purged)) return;
        if (response) this.#countMiss(key, fetchedAt.steady);
        if (response && !response.tags.some((tag) => purged.has(tag)))
          this.#store(key, { ...response, fetchedAt, network });
        dismiss();
      },
    };
  }

  #store(key: string, entry: Entry): void {
    this.#entries.delete(key);
    const room = this.#entries.maxSize - sizeOf(entry, key);
    while (room >= 0 && this.#entries.calculatedSize > room) {
      const [oldKey, old] = this.#nextToGo(entry);
      this.#noteEviction(oldKey, old);
      this.#entries.delete(oldKey);
    }
    this.#entries.set(key, entry);
  }

  /**
   * One paste has countless URLs, so whoever is over their share gives way before any fresh copy of
   * another's. Room that nobody else wants is theirs, because a CDN may be the only address.
   */
  #nextToGo(coming: Entry): [string, Entry] {
    const leastUsed = this.#entries.rentries().next().value as [string, Entry];
    const [, old] = leastUsed;
    if (!isFresh(old, coming.fetchedAt) || this.#exceededShares.has(this.#shareOf(old)))
      return leastUsed;
    const [exceeded] = this.#exceededShares;
    return exceeded?.entries.entries().next().value ?? leastUsed;
  }

  #shareOf({ network }: Entry): Share {
    return this.#shares.get(network) ?? { entries: new Map(), bytes: 0 };
  }

  #noteEviction(key: string, { fetchedAt, lifeMs }: Entry): void {
    this.#evicted.set(key, fetchedAt.steady + lifeMs);
  }

  #countMiss(key: string, at: number): void {
    metrics.cacheReads[at < (this.#evicted.get(key) ?? 0) ? "evicted" : "cold"]++;
    this.#evicted.delete(key);
  }

  /** Otherwise what nobody asks for again would stay until the cache is full. */
  dropStale(at: Moment): void {
    const stale = [...this.#entries.entries()].filter(([, entry]) => !isFresh(entry, at));
    for (const [key] of stale) this.#entries.delete(key);
  }

  purge(tags: string[]): void {
    for (const tag of tags) {
      for (const purged of this.#purgedDuringFills) purged.add(tag);
      for (const key of this.#keysByTag.get(tag) ?? []) this.#entries.delete(key);
    }
  }
}
