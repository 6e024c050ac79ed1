import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judge } from "./health";
import { MOST_COUNTED, THRESHOLDS } from "./thresholds";

const NOTHING = { reads: 0, slowReads: 0, hits: 0, evictedMisses: 0, purgeFailures: 0 };
const judged = (counts, earlier = []) =>
  judge({ backlog: null }, { ...NOTHING, ...counts }, earlier);

test.each([
  ["ReadsSlow", `> ${THRESHOLDS.readP99Seconds}`],
  ["ReadsSlow", `>= ${THRESHOLDS.fewestReads}`],
  ["HotHitRateLow", `< ${THRESHOLDS.hotHitRate}`],
  ["HotHitRateLow", `>= ${THRESHOLDS.fewestReads}`],
  ["ExpiryLagging", `> ${THRESHOLDS.expiryLagSeconds}`],
  ["ScanQueueGrowing", `> ${THRESHOLDS.scanQueueDepth}`],
  ["ScanQueueGrowing", `>= ${MOST_COUNTED}`],
  ["PurgesLagging", `> ${THRESHOLDS.purgeLagSeconds}`],
  ["ReportsWaiting", `> ${THRESHOLDS.reportWaitSeconds}`],
  ["SignaturesStale", `> ${THRESHOLDS.signatureAgeSeconds}`],
])("the alert %s has the page's threshold, %s", (alert, comparison) => {
  const rules = readFileSync("deploy/monitoring/alerts.yml", "utf8").split("- alert: Offcut");
  expect(rules.find((rule) => rule.startsWith(alert))).toContain(` ${comparison}\n`);
});

test.each([
  ["slowReadShare", { reads: 1000, slowReads: 11 }, "bad"],
  ["slowReadShare", { reads: 1000, slowReads: 10 }, "good"],
  ["slowReadShare", { reads: 20, slowReads: 20 }, "quiet"],
  ["hotHitRate", { hits: 899, evictedMisses: 101 }, "bad"],
  ["hotHitRate", { hits: 900, evictedMisses: 100 }, "good"],
  ["hotHitRate", { hits: 1, evictedMisses: 9 }, "quiet"],
  ["expiryLag", {}, "unreachable"],
  ["signatureAge", {}, "unused"],
])("%s with %j is %s", (check, counts, state) => {
  expect(judged(counts)[check].state).toBe(state);
});

test("a failed purge is forgotten after five minutes", () => {
  const failed = { ...NOTHING, purgeFailures: 1 };
  const after = (minutes) => judged(failed, [...Array(minutes).fill(failed), NOTHING]);
  expect([after(4).purgeFailures.state, after(5).purgeFailures.state]).toEqual(["bad", "good"]);
});

test.each([
  ["growing", (ago) => 2000 - 100 * ago, "bad"],
  ["too long to count", () => MOST_COUNTED, "bad"],
  ["draining after a burst", (ago) => (ago < 8 ? 2000 + 100 * ago : 0), "good"],
  ["short", (ago) => 50 - ago, "good"],
])("a scan queue that is %s", (_name, depthAt, state) => {
  const [now, ...earlier] = Array.from({ length: 16 }, (_, ago) => ({
    ...NOTHING,
    scanQueueDepth: depthAt(ago),
  }));
  expect(judge({ backlog: now }, now, earlier).scanQueue.state).toBe(state);
});
