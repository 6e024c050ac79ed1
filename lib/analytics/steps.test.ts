import { expect, test } from "vitest";
import { stepStarts } from "./steps";

const QUARTER = 900_000;

// Odd offsets, clocks that change at midnight, and clocks that change by half an hour or by two.
const ZONES = [
  "Europe/Berlin",
  "Asia/Kathmandu",
  "America/St_Johns",
  "Pacific/Chatham",
  "America/Havana",
  "America/Santiago",
  "Australia/Lord_Howe",
  "Antarctica/Troll",
];

test.each(ZONES)("a year's days in %s begin where its calendar turns", (timeZone) => {
  const [since, until] = [Date.parse("2026-01-01"), Date.parse("2027-01-01")];
  const calendar = new Intl.DateTimeFormat("en", { timeZone });

  const starts = stepStarts("day", timeZone, { since, until, most: 400 });

  expect(new Set(starts.map((start) => calendar.format(start))).size).toBe(366);
  expect(starts).toHaveLength(366);
  for (const start of starts) expect(calendar.format(start - 1)).not.toBe(calendar.format(start));
});

test.each([
  ["Europe/Berlin", "2026-10-25T02:30Z", [4, 4, 4, 4]],
  ["Europe/Berlin", "2026-03-29T02:30Z", [4, 4, 4, 4]],
  ["Australia/Lord_Howe", "2026-04-04T16:45Z", [4, 4, 2, 4]],
])("the hours in %s before %s last %j quarters", (zone, time, lengths) => {
  const starts = stepStarts("hour", zone, { until: Date.parse(time), most: 5 });
  expect(starts.slice(1).map((start, index) => (start - starts[index]) / QUARTER)).toEqual(lengths);
});
