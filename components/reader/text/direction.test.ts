import { expect, test } from "vitest";
import { directionOf, runsRightToLeft } from "./direction";

test.each([
  ["שלום, world.", "rtl"],
  ["1. «مرحبا» بالعالم", "rtl"],
  ["## سلام دنیا", "rtl"],
  ["10:30 פגישה", "rtl"],
  ["\u200Eשלום", "rtl"],
  ["He said שלום", "ltr"],
  ["\u200Fif (admin)", "ltr"],
  ["\u061Cif (admin)", "ltr"],
  ["٣ apples", "ltr"],
  ["2026-01-05 10:30:07 שגיאה", "ltr"],
  ["  // הערה", "ltr"],
  ["--- 42 ---", undefined],
])("%j runs %s", (text, direction) => {
  expect(directionOf(text)).toBe(direction);
  expect(runsRightToLeft(text)).toBe(direction === "rtl");
});
