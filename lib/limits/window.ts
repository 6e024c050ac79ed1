import type { LRUCache } from "lru-cache";

/**
 * A sliding window, estimated from two fixed buckets: all of the current one, and the share of
 * the one before that the window still covers. A distinct window counts each `item` once, however
 * often it comes; the others count every call.
 */
export type Window = {
  /** Counts one, unless the window is full. */
  take(subject: string, item?: string): Promise<boolean>;
  giveBack(subject: string, item?: string): Promise<unknown>;
  hasRoom(subject: string): Promise<boolean>;
};

export type WindowSize = { limit: number; seconds: number };

/** So that no one request pays for a whole flood. */
const FORGOTTEN_AT_ONCE = 100;

/** A busy site meets new addresses all day, and would otherwise keep every one up to its bound. */
export function forgetSilent<Last extends { bucket: number }>(
  subjects: LRUCache<string, Last>,
  bucket: number,
): void {
  const isSilent = (last?: Last): boolean => last !== undefined && last.bucket < bucket - 1;
  const oldest = (): Last | undefined => subjects.rvalues().next().value ?? undefined;
  for (let left = FORGOTTEN_AT_ONCE; left > 0 && isSilent(oldest()); left--) subjects.pop();
}

/** The current bucket's number, and the share of the one before that still counts. */
export function bucketNow(seconds: number): { bucket: number; overlap: number } {
  const position = Date.now() / (seconds * 1000);
  const bucket = Math.floor(position);
  return { bucket, overlap: bucket + 1 - position };
}
