import type { Redis } from "ioredis";
import type { ObjectStore } from "./object-store";

const LARGEST_BYTES = 100 * 1024;
const LIFE_SECONDS = 600;

/**
 * Reads through Redis. Nothing there is ever invalidated: an object never changes, and once its
 * paste's row is gone nobody has the key to it. Redis failing is only a miss.
 */
export function throughRedis(store: ObjectStore, redis: Redis): ObjectStore["get"] {
  return async (id) => {
    const name = `offcut:object:${id}`;
    const cached = await redis.getBuffer(name).catch(() => null);
    if (cached) return cached;
    const sealed = await store.get(id);
    if (sealed && sealed.length <= LARGEST_BYTES) {
      redis.set(name, Buffer.from(sealed), "EX", LIFE_SECONDS).catch(() => {});
    }
    return sealed;
  };
}
