import { formatDuration } from "@/components/ui/format";
import { GROWING_MINUTES, type Health } from "@/lib/monitoring/health";
import { MOST_COUNTED, THRESHOLDS } from "@/lib/monitoring/thresholds";

export type Wording = {
  check: keyof Health;
  name: string;
  aim: string;
  show: (value: number) => string;
};

const percent = (share: number): string =>
  share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

/** In whole days, hours, minutes or seconds. */
function age(seconds: number): string {
  const unit = [86_400, 3600, 60].find((length) => seconds >= length) ?? 1;
  return seconds < 1 ? "None" : formatDuration(Math.floor(seconds / unit) * unit);
}

const lag = (check: keyof Health, name: string, mostSeconds: number): Wording => ({
  check,
  name,
  aim: `At most ${age(mostSeconds)}`,
  show: age,
});

export const OF_THE_SITE: Wording[] = [
  lag("expiryLag", "Expiry lag", THRESHOLDS.expiryLagSeconds),
  lag("purgeLag", "Purge lag", THRESHOLDS.purgeLagSeconds),
  {
    check: "scanQueue",
    name: "Scan queue",
    aim: `Not growing for ${GROWING_MINUTES} minutes`,
    show: (depth) => `${depth.toLocaleString("en")}${depth >= MOST_COUNTED ? " or more" : ""}`,
  },
  lag("reportWait", "Oldest waiting report", THRESHOLDS.reportWaitSeconds),
  {
    check: "signatureAge",
    name: "ClamAV signatures",
    aim: `At most ${age(THRESHOLDS.signatureAgeSeconds)} old`,
    show: (seconds) => (seconds === Infinity ? "Missing" : age(Math.max(seconds, 1))),
  },
];

export const OF_THIS_SERVER: Wording[] = [
  {
    check: "slowReadShare",
    name: "Slow reads",
    aim: `At most 1% over ${THRESHOLDS.readP99Seconds * 1000}\u00A0ms`,
    show: percent,
  },
  {
    check: "hotHitRate",
    name: "Hot hit rate",
    aim: `At least ${percent(THRESHOLDS.hotHitRate)}`,
    show: percent,
  },
  { check: "purgeFailures", name: "Failed purges", aim: "Should be 0", show: String },
];
