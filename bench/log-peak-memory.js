// Preloaded into a server under test. The kernel's own high-water mark misses no spike.
import { writeSync } from "node:fs";

process.on("exit", () => {
  writeSync(1, `${JSON.stringify({ peakKibibytes: process.resourceUsage().maxRSS })}\n`);
});
