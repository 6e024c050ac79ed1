import { history, type Sample, takeSample } from "./history";
import { probe, type Probes } from "./probes";
import { MOST_COUNTED, THRESHOLDS } from "./thresholds";

export const WINDOW_MINUTES = 5;
export const GROWING_MINUTES = 10;

/** `value` is what was judged, and is absent where there is nothing to judge by. */
export type Check = { state: "good" | "bad" | "quiet" | "unreachable" | "unused"; value?: number };

export type Health = Record<
  | "slowReadShare"
  | "hotHitRate"
  | "purgeFailures"
  | "expiryLag"
  | "purgeLag"
  | "scanQueue"
  | "reportWait"
  | "signatureAge",
  Check
>;

const verdict = (value: number, bad: boolean): Check => ({ state: bad ? "bad" : "good", value });

const atMost = (most: number, value?: number | null): Check =>
  typeof value === "number" ? verdict(value, value > most) : { state: "unreachable" };

const share = (part: number, whole: number, isBad: (share: number) => boolean): Check =>
  whole < THRESHOLDS.fewestReads ? { state: "quiet" } : verdict(part / whole, isBad(part / whole));

/** At each of the last minutes it was full, or long and longer than five minutes before. */
function keptGrowing(samples: Sample[]): boolean {
  return Array.from({ length: GROWING_MINUTES + 1 }, (_, minute) => {
    const depth = samples[minute]?.scanQueueDepth ?? 0;
    const before = samples[minute + WINDOW_MINUTES]?.scanQueueDepth ?? Infinity;
    return depth >= MOST_COUNTED || (depth > THRESHOLDS.scanQueueDepth && depth > before);
  }).every(Boolean);
}

/** `earlier` has one sample a minute, the newest first. */
export function judge(
  { backlog, signatureAgeSeconds }: Probes,
  now: Sample,
  earlier: Sample[],
): Health {
  const recent = (total: keyof Sample): number =>
    (now[total] ?? 0) - (earlier[WINDOW_MINUTES - 1]?.[total] ?? 0);
  const hotReads = recent("hits") + recent("evictedMisses");
  return {
    // The 99th percentile is over a bound just when more than one read in a hundred is.
    slowReadShare: share(recent("slowReads"), recent("reads"), (slow) => slow > 0.01),
    hotHitRate: share(recent("hits"), hotReads, (rate) => rate < THRESHOLDS.hotHitRate),
    purgeFailures: atMost(0, recent("purgeFailures")),
    expiryLag: atMost(THRESHOLDS.expiryLagSeconds, backlog?.expiryLagSeconds),
    purgeLag: atMost(THRESHOLDS.purgeLagSeconds, backlog?.purgeLagSeconds),
    scanQueue: backlog
      ? verdict(backlog.scanQueueDepth, keptGrowing([now, ...earlier]))
      : { state: "unreachable" },
    reportWait: atMost(THRESHOLDS.reportWaitSeconds, backlog?.reportWaitSeconds),
    signatureAge:
      signatureAgeSeconds === undefined
        ? { state: "unused" }
        : atMost(THRESHOLDS.signatureAgeSeconds, signatureAgeSeconds),
  };
}

export const readHealth = async (): Promise<Health> =>
  judge(await probe(), await takeSample(), history);
