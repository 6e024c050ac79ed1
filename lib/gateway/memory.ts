import { performance } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";
import { collectIfGrown, collectYoung } from "@/lib/platform/garbage";
import type { Settings } from "@/lib/platform/settings";

const MIB = 1024 * 1024;

/** A larger cache gains little, since an answer about a paste lasts under a minute. */
export const cacheBytesOn = (memory: number): number => Math.min(Math.floor(memory / 32), 64 * MIB);

/** V8's defaults suit a machine with memory to spare. Call this before the database starts. */
export function spareMemory({ DATABASE_URL }: Settings): void {
  // It would let garbage grow to four times what is live, and the buffers of finished requests
  // are freed only then.
  setFlagsFromString("--heap-growing-percent=30");
  // This quick compiler gains nothing here, and doubles the machine code. Past 16 MB of that, V8 stops
  // optimising regular expressions, and reading a log takes several times as long.
  setFlagsFromString("--no-sparkplug");
  if (DATABASE_URL) return;
  // Optimising PGlite's WebAssembly takes 100 MB that are never given back, to save a twentieth of a create.
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
}

const LOOK_MS = 5000;
const QUIET_SHARE = 0.05;

/** V8 collects when it allocates, so a server that has gone quiet would keep its garbage for ever. */
export function collectWhenQuiet(): void {
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    if (performance.eventLoopUtilization(before).utilization < QUIET_SHARE) {
      collectYoung();
      collectIfGrown();
    }
    before = performance.eventLoopUtilization();
  }, LOOK_MS).unref();
}
