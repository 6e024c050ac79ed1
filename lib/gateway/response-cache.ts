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

/** Responses by key, bounded in bytes, purged by tag. */
export class ResponseCache {
  readonly #entries: LRUCache<string, CachedResponse>;
  readonly #keysByTag = new Map<string, Set<string>>();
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
      sizeCalculation: ({ body, headers }, key) =>
        body.length + headers.join("").length + key.length + OVERHEAD_BYTES,
      onInsert: ({ tags }, key) => {
        for (const tag of tags)
          this.#keysByTag.set(tag, (this.#keysByTag.get(tag) ?? new Set()).add(key));
      },
      dispose: ({ tags, fetchedAt, lifeMs }, key, reason) => {
        if (reason === "evict") this.#evicted.set(key, fetchedAt.steady + lifeMs);
        for (const tag of tags) {
          const keys = this.#keysByTag.get(tag);
          keys?.delete(key);
          if (keys?.size === 0) this.#keysByTag.delete(tag);
        }
      },
    });
  }

  get(key: string, at: Moment): CachedResponse | undefined {
    const entry = this.#entries.get(key);
    if (!entry || msBetween(entry.fetchedAt, at) < entry.lifeMs) return entry;
    this.#entries.delete(key);
    return undefined;
  }

  /** Settles when the request that is already fetching this key is done, if there is one. */
  fillUnderWay(key: string): Promise<void> | undefined {
    return this.#leadingFills.get(key);
  }

  beginFill(key: string): Fill {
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
        if (response && !response.tags.some((tag) => purged.has(tag))) {
          this.#entries.delete(key);
          this.#entries.set(key, { ...response, fetchedAt });
        }
        dismiss();
      },
    };
  }

  #countMiss(key: string, at: number): void {
    metrics.cacheReads[at < (this.#evicted.get(key) ?? 0) ? "evicted" : "cold"]++;
    this.#evicted.delete(key);
  }

  purge(tags: string[]): void {
    for (const tag of tags) {
      for (const purged of this.#purgedDuringFills) purged.add(tag);
      for (const key of this.#keysByTag.get(tag) ?? []) this.#entries.delete(key);
    }
  }
}
