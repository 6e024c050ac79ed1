import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { collectIfGrown } from "./garbage";

const MIB = 1024 * 1024;

test("a large buffer that nobody holds is collected", async () => {
  collectIfGrown();

  const large = new WeakRef(new Uint8Array(20 * MIB));
  await nextTurn();
  collectIfGrown();
  expect(large.deref()).toBeUndefined();
});
