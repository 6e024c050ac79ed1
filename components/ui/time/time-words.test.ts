import { expect, test } from "vitest";
import { formatShortDate, recentAge } from "./time-words";

const NOW = Date.parse("2027-01-10T12:00Z");

test.each([
  ["2027-01-10T12:00:30Z", "just now"],
  ["2027-01-03T12:01Z", "6 days ago"],
  ["2027-01-03T12:00Z", undefined],
  ["2027-01-10T12:10Z", undefined],
])("the age of %s is %s", (time, age) => expect(recentAge(new Date(time), NOW)).toBe(age));

test("a short date has its year if that is another one in the reader's zone", () => {
  const at = new Date("2026-12-31T20:00Z");
  expect(formatShortDate(at, "Asia/Tokyo", NOW)).toBe("Jan 1");
  expect(formatShortDate(at, "America/Denver", NOW)).toBe("Dec 31, 2026");
});
