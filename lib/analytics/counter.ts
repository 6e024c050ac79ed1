import { randomUUID } from "node:crypto";
import { metrics } from "@/lib/platform/metrics";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { storeVisits } from "./store";
import { Tallies, type Visit } from "./tally";

const FLUSH_MS = 5000;
/** For the visits being gathered. A batch that the database has not taken yet is no larger. */
const MOST_BYTES = 24 * 1024 * 1024;

type Counter = {
  gathering: Tallies;
  /** It keeps its id from try to try, since a commit that seemed to fail may have gone through. */
  unstored?: { id: string; tallies: Tallies };
  timer?: NodeJS.Timeout;
  flushing: Promise<void>;
};

const counter = oncePerProcess<Counter>("visits", () => ({
  gathering: new Tallies(),
  flushing: Promise.resolve(),
}));

async function storeBatch(): Promise<void> {
  if (!counter.unstored) {
    counter.unstored = { id: randomUUID(), tallies: counter.gathering };
    counter.gathering = new Tallies();
  }
  await storeVisits(counter.unstored.id, counter.unstored.tallies);
  counter.unstored = undefined;
}

async function flush(): Promise<void> {
  try {
    if (counter.unstored) await storeBatch();
    await storeBatch();
  } catch (error) {
    platform().log.warn({ error }, "Visits could not be stored, and are kept for another try");
  }
  clearTimeout(counter.timer);
  counter.timer = undefined;
  if (counter.unstored || counter.gathering.bytes > 0) flushSoon();
}

/** Stores all that has been counted so far, if the database takes it. Never rejects. */
export const flushVisits = (): Promise<void> => (counter.flushing = counter.flushing.then(flush));

function flushSoon(): void {
  counter.timer ??= setTimeout(() => void flushVisits(), FLUSH_MS).unref();
}

/** Touches only memory, so no reader waits for it. */
export function countVisit(visit: Visit): void {
  if (counter.gathering.bytes > MOST_BYTES) return metrics.droppedVisits.inc();
  counter.gathering.add(visit);
  flushSoon();
}
