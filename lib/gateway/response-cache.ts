import { LRUCache } from "lru-cache";
import { ORDINARY_BYTES } from "@/lib/limits/in-flight";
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

/** Most answers are never asked for again, so small ones may take only this much until they are. */
const TRIAL_BYTES = 8 * 1024 * 1024;

/** How much of a full cache the misses of one address may keep. */
const SHARE = 1 / 4;

/** It counts against the `network` whose request fetched it. */
type Entry = CachedResponse & { network: string; size: number };

/** When an entry would have ended. A miss before then is our fault, unless it was only on trial. */
type Eviction = { end: number; miss: "evicted" | "cold" };

/** What one network has fetched, oldest first. */
type Share = { entries: Map<string, Entry>; bytes: number };

const sizeOf = ({ body, headers }: Omit<CachedResponse, "fetchedAt">, key: string): number =>
  headers.reduce((sum, { length }) => sum + length, body.length + key.length + OVERHEAD_BYTES);

const isFresh = ({ fetchedAt, lifeMs }: Entry, at: Moment): boolean =>
  msBetween(fetchedAt, at) < lifeMs;

/** Responses by key, bounded in bytes, shared fairly between addresses, purged by tag. */
export class ResponseCache {
  readonly #entries: LRUCache<string, Entry>;
  readonly #keysByTag = new Map<string, Set<string>>();
  readonly #shares = new Map<string, Share>();
  readonly #exceededShares = new Set<Share>();
  /** Oldest first. */
  readonly #onTrial = new Map<string, Entry>();
  #trialBytes = 0;
  /** For each fill under way, the tags that were purged since it began. */
  readonly #purgedDuringFills = new Set<Set<string>>();
  readonly #leadingFills = new Map<string, Promise<void>>();
  readonly #evicted = new LRUCache<string, Eviction>({
    maxSize: EVICTED_KEY_BYTES,
    sizeCalculation: (_eviction, key) => key.length + 100,
  });

  constructor(maxBytes: number) {
    this.#entries = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ size }) => size,
      onInsert: (entry, key) => {
        const share = this.#shareOf(entry);
        share.entries.set(key, entry);
        share.bytes += entry.size;
        this.#shares.set(entry.network, share);
        if (share.bytes > maxBytes * SHARE) this.#exceededShares.add(share);
        for (const tag of entry.tags)
          this.#keysByTag.set(tag, (this.#keysByTag.get(tag) ?? new Set()).add(key));
      },
      dispose: (entry, key) => {
        this.#endTrial(key, entry);
        const share = this.#shareOf(entry);
        share.entries.delete(key);
        share.bytes -= entry.size;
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
    if (entry) this.#endTrial(key, entry);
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
        if (!response) return dismiss();
        const eviction = this.#takeEviction(key, fetchedAt);
        metrics.cacheReads[eviction?.miss ?? "cold"]++;
        const entry = { ...response, fetchedAt, network, size: sizeOf(response, key) };
        if (!response.tags.some((tag) => purged.has(tag)))
          this.#store(key, entry, eviction !== undefined);
        dismiss();
      },
    };
  }

  #store(key: string, entry: Entry, isWanted: boolean): void {
    this.#entries.delete(key);
    const room = this.#entries.maxSize - entry.size;
    if (room < 0) return;
    while (this.#entries.calculatedSize > room) this.#evict(...this.#nextToGo(entry), "evicted");
    this.#entries.set(key, entry);
    if (!isWanted && entry.size <= ORDINARY_BYTES) this.#beginTrial(key, entry);
  }

  #beginTrial(key: string, entry: Entry): void {
    this.#onTrial.set(key, entry);
    this.#trialBytes += entry.size;
    for (const oldest of this.#onTrial) {
      if (this.#trialBytes <= TRIAL_BYTES) break;
      this.#evict(...oldest, "cold");
    }
  }

  #endTrial(key: string, { size }: Entry): void {
    if (this.#onTrial.delete(key)) this.#trialBytes -= size;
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

  #evict(key: string, { fetchedAt, lifeMs }: Entry, miss: Eviction["miss"]): void {
    this.#evicted.set(key, { end: fetchedAt.steady + lifeMs, miss });
    this.#entries.delete(key);
  }

  #takeEviction(key: string, at: Moment): Eviction | undefined {
    const eviction = this.#evicted.get(key);
    this.#evicted.delete(key);
    return eviction && at.steady < eviction.end ? eviction : undefined;
  }

  /** Otherwise what nobody asks for again would stay until the cache is full. */
  dropStale(at: Moment): void {
    const stale = [...this.#entries.entries()].filter(([, entry]) => !isFresh(entry, at));
    for (const [key] of stale) this.#entries.delete(key);
    const ended = [...this.#evicted.entries()].filter(([, { end }]) => end <= at.steady);
    for (const [key] of ended) this.#evicted.delete(key);
  }

  purge(tags: string[]): void {
    for (const tag of tags) {
      for (const purged of this.#purgedDuringFills) purged.add(tag);
      for (const key of this.#keysByTag.get(tag) ?? []) this.#entries.delete(key);
    }
  }
}
