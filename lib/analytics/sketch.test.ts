import { createCipheriv } from "node:crypto";
import { expect, test } from "vitest";
import { Sketch } from "./sketch";

/** The same random hashes for the same seed. */
function hashes(count: number, seed: number) {
  const stream = createCipheriv("aes-128-ctr", Buffer.alloc(16, seed), Buffer.alloc(16));
  return new Uint32Array(new Uint8Array(stream.update(Buffer.alloc(4 * count))).buffer);
}

function sketchOf(visitors: Uint32Array) {
  const sketch = new Sketch();
  for (const hash of visitors) sketch.add(hash);
  return sketch;
}

test.each([10, 100, 1024, 1025, 5000, 20_000, 40_000, 80_000, 300_000, 1_000_000])(
  "%i visitors are counted within 3%%",
  (count) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(Math.abs(sketchOf(hashes(count, seed)).count / count - 1)).toBeLessThan(0.03);
    }
  },
);

test.each([
  [30, 20],
  [1000, 900],
  [10, 50_000],
  [50_000, 10],
  [50_000, 50_000],
])("merging %i and %i overlapping visitors equals counting them together", (first, second) => {
  const shared = 5;
  const all = hashes(first + second - shared, 1);

  const merged = sketchOf(all.subarray(0, first)).merge(sketchOf(all.subarray(-second)).toBytes());

  expect(merged.count).toBe(sketchOf(all).count);
  expect(new Sketch().merge(merged.toBytes()).count).toBe(merged.count);
  expect(merged.toBytes().length).toBeLessThanOrEqual(16_384);
});
