import { Counter, Histogram, Registry } from "prom-client";
import { oncePerProcess } from "./once-per-process";

/** Includes each latency that an alert or a target names, so that its side of the line is exact. */
const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const BYTES = [2 ** 8, 2 ** 10, 2 ** 12, 2 ** 14, 2 ** 16, 2 ** 19, 2 ** 21, 2 ** 23, 2 ** 25];

/** What this process has counted. A label's values are a fixed list: never a key or an address. */
class Metrics {
  readonly registry = new Registry();

  readonly readSeconds = new Histogram({
    name: "offcut_read_seconds",
    help: "Time to open a paste for a reader. A hit in the response cache opens nothing.",
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly pasteBytes = new Histogram({
    name: "offcut_paste_bytes",
    help: "Size of each new paste.",
    buckets: BYTES,
    registers: [this.registry],
  });

  readonly purgeFailures = new Counter({
    name: "offcut_purge_failures_total",
    help: "Attempts to purge a cache that failed, and will be made again.",
    registers: [this.registry],
  });
}

export const metrics = oncePerProcess("metrics", () => new Metrics());
