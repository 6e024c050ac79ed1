import { totalmem } from "node:os";
import { performance } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MIB = 1024 * 1024;

/** Of the machine, or of the container if that has less. */
export const memoryBytes = (): number =>
  Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** A larger cache gains little, since an answer about a paste lasts under a minute. */
export const cacheBytesOn = (memory: number): number => Math.min(Math.floor(memory / 32), 64 * MIB);

/** V8's defaults suit a machine with memory to spare. Call this before the database starts. */
export function spareMemory(): void {
  // It would let garbage grow to four times what is live, and the buffers of finished requests
  // are freed only then.
  setFlagsFromString("--heap-growing-percent=30");
  // Optimising PGlite's WebAssembly takes 100 MB that are never given back, to save 2% of a create.
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
}

const LOOK_MS = 5000;
const QUIET_SHARE = 0.05;
const WORTH_COLLECTING = 16 * MIB;

function heldBytes(): number {
  const { total_physical_size, external_memory } = getHeapStatistics();
  return total_physical_size + external_memory;
}

/**
 * V8 collects when it allocates, so a server that has gone quiet would keep its last busy minute's
 * garbage for ever. A collection holds the thread for a moment, and so waits for the quiet.
 */
export function collectWhenQuiet(): void {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as (what?: { type: "minor" }) => void;
  let leastHeld = 0;
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const isQuiet = performance.eventLoopUtilization(before).utilization < QUIET_SHARE;
    if (isQuiet) {
      const isWorthIt = heldBytes() > leastHeld + WORTH_COLLECTING;
      // A minor collection costs next to nothing, and lets the young generation shrink.
      if (isWorthIt) collect();
      else collect({ type: "minor" });
      leastHeld = Math.min(isWorthIt ? Infinity : leastHeld, heldBytes());
    }
    before = performance.eventLoopUtilization();
  }, LOOK_MS).unref();
}
