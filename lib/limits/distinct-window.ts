import { LRUCache } from "lru-cache";
import type { ScriptRunner } from "@/lib/platform/redis";
import { bucketNow, forgetSilent, type Window, type WindowSize } from "./window";

// An item is only ever in the bucket in which it came last.

/** Bounds memory under a flood of addresses; the longest silent are forgotten first. */
const MOST_ITEMS = 200_000;
/** What a subject's own record weighs, in items. */
const SUBJECT_WEIGHT = 8;

type Items = { bucket: number; current: Set<string>; previous: Set<string> };

export function distinctMemoryWindow({ limit, seconds }: WindowSize): Window {
  const subjects = new LRUCache<string, Items>({
    maxSize: MOST_ITEMS,
    sizeCalculation: ({ current, previous }) => SUBJECT_WEIGHT + current.size + previous.size,
  });

  function read(subject: string): { items: Items; hasRoom: boolean } {
    const { bucket, overlap } = bucketNow(seconds);
    const last = subjects.get(subject);
    if (!last) forgetSilent(subjects, bucket);
    const previous = last?.bucket === bucket - 1 ? last.current : new Set<string>();
    const items = last?.bucket === bucket ? last : { bucket, current: new Set<string>(), previous };
    const used = items.current.size + Math.floor(overlap * items.previous.size);
    return { items, hasRoom: used < limit };
  }

  return {
    async take(subject, item = "") {
      const { items, hasRoom } = read(subject);
      if (!hasRoom) return false;
      items.previous.delete(item);
      items.current.add(item);
      // A copy, because the cache weighs only a value that is new to it.
      subjects.set(subject, { ...items });
      return true;
    },
    giveBack: async (subject, item = "") => read(subject).items.current.delete(item),
    hasRoom: async (subject) => !subjects.has(subject) || read(subject).hasRoom,
  };
}

const SCRIPT = `
local current, previous = KEYS[1], KEYS[2]
local action, item, limit, overlap, lifeSeconds = unpack(ARGV)
if action == "giveBack" then return redis.call("SREM", current, item) end
local used = redis.call("SCARD", current) + math.floor(overlap * redis.call("SCARD", previous))
if used >= tonumber(limit) then return 0 end
if action == "take" then
  redis.call("SREM", previous, item)
  redis.call("SADD", current, item)
  redis.call("EXPIRE", current, lifeSeconds)
end
return 1`;

export function distinctRedisWindow(name: string, size: WindowSize, redis: ScriptRunner): Window {
  async function run(action: keyof Window, subject: string, item = ""): Promise<boolean> {
    const { bucket, overlap } = bucketNow(size.seconds);
    const keys = [bucket, bucket - 1].map((each) => `offcut:distinct:${name}:${subject}:${each}`);
    const values = [action, item, size.limit, overlap, 2 * size.seconds];
    return (await redis.eval(SCRIPT, keys, values)) === 1;
  }
  return {
    take: (subject, item) => run("take", subject, item),
    giveBack: (subject, item) => run("giveBack", subject, item),
    hasRoom: (subject) => run("hasRoom", subject),
  };
}
