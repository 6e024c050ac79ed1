import { LRUCache } from "lru-cache";
import { expect, test } from "vitest";
import { mostEntries } from "@/lib/platform/most-entries";
import { forgetSilent } from "./window";

test("a subject is forgotten once neither of the two buckets counts it", () => {
  const subjects = new LRUCache(mostEntries(10));
  for (const bucket of [3, 5, 6, 7]) subjects.set(`in ${bucket}`, { bucket });
  forgetSilent(subjects, 7);
  expect([...subjects.rkeys()]).toEqual(["in 6", "in 7"]);
  forgetSilent(subjects, 9);
  expect(subjects.size).toBe(0);
});
