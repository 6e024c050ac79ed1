import { expect, test } from "vitest";
import { batched } from "./batched";

/** Longer than a test may take, so a call that waits for it fails the test. */
const NEVER_MS = 2 ** 30;

function doubler(spacingMs) {
  const statements = [];
  const double = batched(async (numbers) => {
    statements.push(numbers);
    return numbers.map((number) => 2 * number);
  }, spacingMs);
  return { double, statements };
}

test("lone calls, one after another, wait for no spacing", async () => {
  const { double } = doubler(NEVER_MS);

  expect([await double(1), await double(2), await double(3)]).toEqual([2, 4, 6]);
});

test("after calls in company, those of the next moments share a statement", async () => {
  const { double, statements } = doubler(500);
  await Promise.all([double(1), double(2)]);

  const early = double(3);
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  await Promise.all([early, double(4)]);

  expect(statements).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
