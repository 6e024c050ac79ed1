import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { FairPool } from "./fair-pool";

afterEach(() => vi.useRealTimers());

const poolOf = (size) => new FairPool({ mostWaiting: 100, waitMs: 60_000, ...size });

test("an owner gets no more than its share, and a larger amount only alone", () => {
  const pool = poolOf({ total: 100, perOwner: 10 });
  const release = pool.tryTake("a", 6);
  expect(pool.tryTake("a", 5)).toBeUndefined();
  expect(pool.tryTake("a", 500)).toBeUndefined();

  release();
  expect(pool.tryTake("a", 500)).toBeDefined();
  expect(pool.tryTake("a", 1)).toBeUndefined();
  expect(pool.tryTake("b", 10)).toBeDefined();
});

test("greedy owners leave half of the pool to newcomers", () => {
  const pool = poolOf({ total: 20, perOwner: 5 });
  const grab = (owner) => [1, 2, 3, 4, 5, 6].filter(() => pool.tryTake(owner, 1)).length;

  expect([..."abcdefghijklm"].map(grab)).toEqual([5, 5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]);
});

test("a group has two shares and two queues, however many owners it has", async () => {
  vi.useFakeTimers();
  const pool = poolOf({ total: 100, perOwner: 10, mostWaiting: 1 });
  const release = pool.tryTake("office a", 10);
  expect(pool.tryTake("office b", 10)).toBeDefined();

  const [third] = ["office c", "office d"].map((owner) => pool.take(owner, 1));
  expect(await pool.take("office e", 1)).toBeUndefined();
  expect(pool.isStarving()).toBe(false);
  expect(pool.tryTake("home a", 10)).toBeDefined();
  release();
  expect(await third).toBeDefined();
});

test("owners who wait are served in rotation", async () => {
  const pool = poolOf({ total: 1, perOwner: 1 });
  const served = [];
  await Promise.all(
    [..."aaaabbc"].map(async (owner) => {
      const release = await pool.take(owner, 1);
      served.push(owner);
      release();
    }),
  );

  expect(served.join("")).toBe("aabcaba");
});

test("a full queue refuses at once, and a long wait in the end", async () => {
  vi.useFakeTimers();
  const pool = poolOf({ total: 100, perOwner: 10, mostWaiting: 2, waitMs: 1000 });
  pool.tryTake("a", 6);
  const large = pool.take("a", 6);
  vi.advanceTimersByTime(500);
  const small = pool.take("a", 1);
  expect(await pool.take("a", 1)).toBeUndefined();

  vi.advanceTimersByTime(500);
  expect(await large).toBeUndefined();
  expect(await small).toBeDefined();
});

test("releasing twice gives back no more than once", () => {
  const pool = poolOf({ total: 1, perOwner: 1 });
  const release = pool.tryTake("a", 1);
  release();
  pool.tryTake("b", 1);
  release();

  expect(pool.tryTake("c", 1)).toBeUndefined();
});

test("any mix is served in the end, and never past the bounds", async () => {
  const wishes = fc.array(fc.tuple(fc.constantFrom(..."abcde"), fc.integer({ min: 0, max: 10 })), {
    size: "medium",
  });
  await fc.assert(
    fc.asyncProperty(wishes, async (all) => {
      const pool = poolOf({ total: 30, perOwner: 10 });
      const held = { a: 0, b: 0, c: 0, d: 0, e: 0 };
      await Promise.all(
        all.map(async ([owner, amount]) => {
          const release = await pool.take(owner, amount);
          held[owner] += amount;
          expect(held[owner]).toBeLessThanOrEqual(10);
          expect(Object.values(held).reduce((a, b) => a + b)).toBeLessThanOrEqual(30);
          await Promise.resolve();
          held[owner] -= amount;
          release();
        }),
      );
    }),
    { seed: 1 },
  );
});
