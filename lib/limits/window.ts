/**
 * A sliding window, estimated from two fixed buckets: all of the current one, and the share of
 * the one before that the window still covers.
 */
export type Window = {
  /** Counts one, unless the window is full. */
  take(subject: string): Promise<boolean>;
  giveBack(subject: string): Promise<void>;
  hasRoom(subject: string): Promise<boolean>;
};

export type WindowSize = { limit: number; seconds: number };
