import { Counter, Histogram, Registry } from "prom-client";
import { oncePerProcess } from "./once-per-process";

/** Includes each latency that an alert or a target names, so that its side of the line is exact. */
const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const BYTES = [2 ** 8, 2 ** 10, 2 ** 12, 2 ** 14, 2 ** 16, 2 ** 19, 2 ** 21, 2 ** 23, 2 ** 25];

/** What this process has counted. A label's values are a fixed list: never a key or an address. */
class Metrics {
  readonly registry = new Registry();

  /** Plain integers, since a counter's `inc` would be a share of what a hit costs. */
  readonly cacheReads = { hit: 0, cold: 0, evicted: 0 };

  readonly cacheReadCounter: Counter<"result"> = new Counter({
    name: "offcut_cache_reads_total",
    help: "Cacheable answers: hit, cold (no fresh copy was due), or evicted (dropped for room).",
    labelNames: ["result"],
    registers: [this.registry],
    collect: () => {
      this.cacheReadCounter.reset();
      for (const [result, count] of Object.entries(this.cacheReads))
        this.cacheReadCounter.inc({ result }, count);
    },
  });

  readonly readSeconds = new Histogram({
    name: "offcut_read_seconds",
    help: "Time to open a paste for a reader. A hit in the response cache opens nothing.",
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly writeSeconds = new Histogram({
    name: "offcut_write_seconds",
    help: "Time to store a new paste or an edit durably.",
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly objectSeconds = new Histogram({
    name: "offcut_object_store_seconds",
    help: "Time that the object store took to answer or fail.",
    labelNames: ["operation"],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly pasteBytes = new Histogram({
    name: "offcut_paste_bytes",
    help: "Size of each new paste.",
    buckets: BYTES,
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: "offcut_refusals_total",
    help: "Refusals by a rate limit, under the name of its setting.",
    labelNames: ["limit"],
    registers: [this.registry],
  });

  readonly droppedVisits = new Counter({
    name: "offcut_dropped_visits_total",
    help: "Visits that were not counted, because too many were waiting for the database.",
    registers: [this.registry],
  });

  readonly purgeFailures = new Counter({
    name: "offcut_purge_failures_total",
    help: "Attempts to purge a cache that failed, and will be made again.",
    registers: [this.registry],
  });
}

export const metrics = oncePerProcess("metrics", () => new Metrics());

/** Times work that succeeds or throws. A flood of quick refusals would hide the slow answers. */
export async function timed<T>(
  histogram: Pick<Histogram.Internal<string>, "observe">,
  work: () => Promise<T>,
): Promise<T> {
  const started = performance.now();
  let refused = false;
  try {
    const outcome = await work();
    refused = outcome instanceof Object && "refused" in outcome;
    return outcome;
  } finally {
    if (!refused) histogram.observe((performance.now() - started) / 1000);
  }
}
