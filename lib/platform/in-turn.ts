import { setTimeout as sleep } from "node:timers/promises";
import { oncePerProcess } from "./once-per-process";

const queue = oncePerProcess<{ last: Promise<unknown> }>("in-turn", () => ({
  last: Promise.resolve(),
}));

/**
 * For work that holds the thread for tens of milliseconds. It runs one at a time, each followed by
 * as long a rest, so that readers always have half of the thread.
 */
export function inTurn<T>(work: () => T): Promise<T> {
  let started = 0;
  const result = queue.last.then(() => {
    started = performance.now();
    return work();
  });
  const rest = (): Promise<void> => sleep(performance.now() - started);
  queue.last = result.then(rest, rest);
  return result;
}
