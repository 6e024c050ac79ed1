// V8 collects when its own heap fills, and hardly counts buffers. So it would keep many large texts
// that nobody holds, and the system's allocator never gives that much memory back.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { oncePerProcess } from "./once-per-process";

const WORTH_COLLECTING = 16 * 1024 * 1024;

type Collector = { collect: (what?: { type: "minor" }) => void; leastHeld: number };

/** Each thread has its own. */
const collector = (): Collector =>
  oncePerProcess("collector", () => {
    setFlagsFromString("--expose-gc");
    return { collect: runInNewContext("gc") as Collector["collect"], leastHeld: 0 };
  });

function heldBytes(): number {
  const { total_physical_size, external_memory } = getHeapStatistics();
  return total_physical_size + external_memory;
}

/** A collection holds the thread for tens of milliseconds, so there is none for a small gain. */
export function collectIfGrown(): void {
  const state = collector();
  if (heldBytes() > state.leastHeld + WORTH_COLLECTING) {
    state.collect();
    // Buffers are freed on another thread, which only the next collection waits for.
    collectYoung();
    state.leastHeld = Infinity;
  }
  state.leastHeld = Math.min(state.leastHeld, heldBytes());
}

/** It costs next to nothing, and lets the young generation shrink. */
export const collectYoung = (): void => collector().collect({ type: "minor" });
