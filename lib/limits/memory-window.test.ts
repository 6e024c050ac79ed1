import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryWindow } from "./memory-window";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

async function takeAll(window, subject) {
  let taken = 0;
  while (await window.take(subject)) taken++;
  return taken;
}

test("an allowance comes back gradually, not all at once at a bucket's edge", async () => {
  const window = memoryWindow({ limit: 10, seconds: 60 });
  expect(await takeAll(window, "a")).toBe(10);
  vi.setSystemTime(60_000);
  expect(await takeAll(window, "a")).toBe(0);
  vi.setSystemTime(90_000);
  expect(await takeAll(window, "a")).toBe(5);
  vi.setSystemTime(180_000);
  expect(await takeAll(window, "a")).toBe(10);
});

test("subjects are counted apart, and asking or giving back uses nothing", async () => {
  const window = memoryWindow({ limit: 2, seconds: 60 });
  await takeAll(window, "a");
  expect([await window.hasRoom("a"), await window.hasRoom("b")]).toEqual([false, true]);
  await window.giveBack("a");
  expect([await takeAll(window, "a"), await takeAll(window, "b")]).toEqual([1, 2]);
});
