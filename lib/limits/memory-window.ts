import { LRUCache } from "lru-cache";
import { mostEntries } from "@/lib/platform/most-entries";
import { bucketNow, forgetSilent, type Window, type WindowSize } from "./window";

/** Bounds memory under a flood of addresses; the longest silent are forgotten first. */
const MOST_SUBJECTS = 100_000;

type Counts = { bucket: number; current: number; previous: number };

/** Counts exactly as Upstash's sliding window does, so that one can stand in for the other. */
export function memoryWindow({ limit, seconds }: WindowSize): Window {
  const subjects = new LRUCache<string, Counts>(mostEntries(MOST_SUBJECTS));

  function read(subject: string): { counts: Counts; used: number } {
    const { bucket, overlap } = bucketNow(seconds);
    const last = subjects.get(subject);
    if (!last) forgetSilent(subjects, bucket);
    const counts =
      last?.bucket === bucket
        ? last
        : { bucket, current: 0, previous: last?.bucket === bucket - 1 ? last.current : 0 };
    return { counts, used: counts.current + Math.floor(overlap * counts.previous) };
  }

  return {
    async take(subject) {
      const { counts, used } = read(subject);
      if (used >= limit) return false;
      subjects.set(subject, { ...counts, current: counts.current + 1 });
      return true;
    },
    async giveBack(subject) {
      const { counts } = read(subject);
      subjects.set(subject, { ...counts, current: counts.current - 1 });
    },
    hasRoom: async (subject) => read(subject).used < limit,
  };
}
