import { expect, test } from "vitest";
import { expiryInWords } from "./format";

test.each([
  [-1, "Expired"],
  [30, "Expires in under a minute"],
  [598, "Expires in 10 minutes"],
  [3598, "Expires in 1 hour"],
  [86_398, "Expires in 1 day"],
  [7 * 86_400, "Expires in 7 days"],
  [30 * 86_400, "Expires in 1 month"],
  [365 * 86_400 - 2, "Expires in 1 year"],
])("with %i seconds left: %s", (seconds, words) => {
  expect(expiryInWords(new Date(seconds * 1000).toISOString(), 0)).toBe(words);
});
