// Twenty minutes of mixed traffic, to show whether memory stays flat.
import { printTable, verdict, whole } from "../figures.js";
import { MACHINES, residentMegabytes, ROOMY_LIMITS, startOffcut } from "../server.js";
import { LOADS, prepareTraffic, sendMix } from "./traffic.js";

const [STEPS, STEP_MINUTES] = [10, 2];
const MEMORY_TARGET_MB = 480;
const MIX = { ...LOADS["Ordinary peak"], "Raw, cold": 100, "Redirects, cold": 50, Creates: 20 };

async function measure({ origin, pid }) {
  const traffic = await prepareTraffic(origin);
  const rows = [];
  for (let step = 1; step <= STEPS; step++) {
    const results = await sendMix(origin, traffic, MIX, STEP_MINUTES * 60);
    const errors = results.reduce((sum, { failed }) => sum + failed, 0);
    const { p99Ms } = results.find(({ stream }) => stream === "Pages, cold");
    rows.push([step * STEP_MINUTES, whole(await residentMegabytes(pid)), whole(p99Ms), errors]);
    console.error(rows.at(-1).join(" "));
  }
  printTable(["Minute", "Resident, MB", "Cold pages' p99, ms", "Errors"], rows);
}

async function soak(machine, settings) {
  console.log(`\n${machine}`);
  const site = await startOffcut({ ...ROOMY_LIMITS, ...settings });
  try {
    await measure(site);
  } finally {
    const { peakMegabytes } = await site.stop();
    const outcome = verdict(peakMegabytes < MEMORY_TARGET_MB);
    console.log(`\nPeak memory: ${peakMegabytes} MB (${MEMORY_TARGET_MB}, ${outcome})`);
  }
}

export async function run() {
  for (const [machine, settings] of Object.entries(MACHINES)) await soak(machine, settings);
}
