import type { RedisConnection } from "@/lib/platform/redis";
import type { ObjectStore } from "./object-store";

const LARGEST_BYTES = 100 * 1024;
const LIFE_SECONDS = 600;

/** The way to read text that a cache may hold. */
export type ObjectCache = Pick<ObjectStore, "get"> & { forget(ids: string[]): void };

const nameOf = (id: string): string => `offcut:object:${id}`;

export const uncached = (store: ObjectStore): ObjectCache => ({
  get: (id) => store.get(id),
  forget() {},
});

/**
 * A deletion needs no word here: an object never changes, and once its paste's row is gone nobody
 * has the key to it. Redis failing is only a miss.
 */
export function throughRedis(
  store: ObjectStore,
  redis: RedisConnection,
  lifeSeconds = LIFE_SECONDS,
): ObjectCache {
  return {
    async get(id) {
      const cached = await redis.client.getBuffer(nameOf(id)).catch(() => null);
      if (cached) return cached;
      const sealed = await store.get(id);
      if (sealed && sealed.length <= LARGEST_BYTES) {
        redis.client.set(nameOf(id), Buffer.from(sealed), "EX", lifeSeconds).catch(() => {});
      }
      return sealed;
    },
    // One at a time, since a cluster refuses a command whose keys lie in several slots.
    forget: (ids) => ids.forEach((id) => void redis.client.del(nameOf(id)).catch(() => {})),
  };
}
