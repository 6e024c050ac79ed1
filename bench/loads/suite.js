// The loads that Offcut is built for, each at its fixed rate; then a start on the data that they left.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable, verdict, whole } from "../figures.js";
import { ROOMY_LIMITS, startOffcut } from "../server.js";
import { LOADS, prepareTraffic, sendMix } from "./traffic.js";

const P99_TARGETS_MS = {
  Creates: 500,
  "Private pages": 200,
  "Password pages": 200,
  "Redirects, cold": 50,
};

async function measure({ origin }, seconds) {
  const traffic = await prepareTraffic(origin);
  const rows = [];
  for (const [load, mix] of Object.entries(LOADS)) {
    console.error(load);
    await sendMix(origin, traffic, mix, 6);
    for (const result of await sendMix(origin, traffic, mix, seconds)) {
      const { stream, rate, medianMs, p99Ms, failed } = result;
      const target = P99_TARGETS_MS[stream] ?? 100;
      const outcome = `${target}, ${verdict(p99Ms < target && failed === 0)}`;
      rows.push([load, stream, whole(rate), whole(medianMs), whole(p99Ms), failed, outcome]);
    }
  }
  printTable(["Load", "Requests", "A second", "Median, ms", "p99, ms", "Errors", "Target"], rows);
}

export async function run({ rounds, seconds }) {
  const settings = { ...ROOMY_LIMITS, DATA_DIR: mkdtempSync(join(tmpdir(), "offcut-bench-")) };
  try {
    const site = await startOffcut(settings);
    await measure(site, rounds * seconds).finally(site.stop);

    const started = performance.now();
    const again = await startOffcut(settings);
    await (await fetch(again.origin)).text();
    const ms = performance.now() - started;
    await again.stop();
    console.log(`\nFrom a start to the first page: ${whole(ms)} ms (3,000, ${verdict(ms < 3000)})`);
  } finally {
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}
