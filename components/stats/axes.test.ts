import { expect, test } from "vitest";
import { PERIOD_NAMES, PERIODS } from "@/lib/analytics/periods";
import { axisTop, timeTicks } from "./axes";

test.each([
  [0, 2],
  [3, 4],
  [9, 10],
  [10, 10],
  [21, 30],
  [8001, 10_000],
])("a peak of %i gets an axis up to %i", (highest, top) => expect(axisTop(highest)).toBe(top));

test("labels stand at round times, and midnight is named by its date", () => {
  expect(timeTicks("hour", Date.parse("2026-03-01T17:00Z"), 14)).toEqual([
    { slot: 1, label: "18:00" },
    { slot: 4, label: "21:00" },
    { slot: 7, label: "Mar 2" },
    { slot: 10, label: "03:00" },
    { slot: 13, label: "06:00" },
  ]);
});

test.each(PERIOD_NAMES)("any number of %ss has two to five labels", (period) => {
  for (let slots = 12; slots <= PERIODS[period].kept; slots++) {
    expect(timeTicks(period, Date.parse("2026-03-01"), slots).length).toBeOneOf([2, 3, 4, 5]);
  }
});
