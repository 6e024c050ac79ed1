import { expect, test } from "vitest";
import { PERIOD_NAMES, PERIODS } from "@/lib/analytics/periods";
import { stepStarts } from "@/lib/analytics/steps";
import { axisTop, timeTicks } from "./axes";

test.each([
  [0, 2],
  [3, 4],
  [9, 10],
  [10, 10],
  [21, 30],
  [8001, 10_000],
])("a peak of %i gets an axis up to %i", (highest, top) => expect(axisTop(highest)).toBe(top));

const ticks = (period, zone, until, most) =>
  timeTicks(period, zone, stepStarts(period, zone, { until: Date.parse(until), most }));

test("labels stand at the zone's round times, and midnight is named by its date", () => {
  expect(ticks("hour", "Asia/Kathmandu", "2026-03-02T06:59+05:45", 14)).toEqual([
    { slot: 1, label: "18:00" },
    { slot: 4, label: "21:00" },
    { slot: 7, label: "Mar 2" },
    { slot: 10, label: "03:00" },
    { slot: 13, label: "06:00" },
  ]);
});

test("a midnight that comes twice is labelled once", () => {
  const labels = ticks("hour", "America/Havana", "2026-11-01T06:00-05:00", 12);
  expect(labels.map(({ label }) => label)).toEqual(["21:00", "Nov 1", "03:00", "06:00"]);
});

test.each(PERIOD_NAMES)("any number of %ss has two to five labels", (period) => {
  const starts = stepStarts(period, "UTC", {
    until: Date.parse("2026-03-01"),
    most: PERIODS[period].kept,
  });
  for (let slots = 12; slots <= starts.length; slots++) {
    expect(timeTicks(period, "UTC", starts.slice(-slots)).length).toBeOneOf([2, 3, 4, 5]);
  }
});
