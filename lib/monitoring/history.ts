import { metrics } from "@/lib/platform/metrics";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { probe } from "./probes";
import { THRESHOLDS } from "./thresholds";

const MINUTES_KEPT = 15;

/** This process's running totals at one moment, and the scan queue if it could be read. */
export type Sample = {
  reads: number;
  slowReads: number;
  hits: number;
  evictedMisses: number;
  purgeFailures: number;
  scanQueueDepth?: number;
};

/** One sample a minute, the newest first: the health page has no Prometheus to remember for it. */
export const history = oncePerProcess<Sample[]>("history", () => []);

export async function takeSample(): Promise<Sample> {
  const { backlog } = await probe();
  const { values } = await metrics.readSeconds.get();
  const readsWithin = (bound: number | string): number =>
    values.find(({ labels }) => "le" in labels && labels.le === bound)?.value ?? 0;
  return {
    reads: readsWithin("+Inf"),
    slowReads: readsWithin("+Inf") - readsWithin(THRESHOLDS.readP99Seconds),
    hits: metrics.cacheReads.hit,
    evictedMisses: metrics.cacheReads.evicted,
    purgeFailures: (await metrics.purgeFailures.get()).values[0]?.value ?? 0,
    scanQueueDepth: backlog?.scanQueueDepth,
  };
}

async function remember(): Promise<void> {
  history.unshift(await takeSample());
  history.splice(MINUTES_KEPT);
}

export function keepHistory(): void {
  oncePerProcess("history.timer", () => setInterval(() => void remember(), 60_000).unref());
}
