// Requests a second for reads, pages and creates, as a share of a bare Node server's.
import { setTimeout as sleep } from "node:timers/promises";
import { median, verdict } from "../figures.js";
import { startOffcut, startServer } from "../server.js";
import { prepareScenarios } from "./scenarios.js";
import { CONNECTIONS, ensureWrk, measure } from "./wrk.js";

const MEMORY_TARGET_MB = 800;
const SETTLE_MS = 500;

// Scenarios take turns, so whatever else the machine is doing falls on all of them alike.
async function measureRound(scenarios, options) {
  const results = [];
  for (const scenario of scenarios) {
    results.push(await measure(scenario, options));
    // wrk hangs up with requests in flight, and the next scenario should not pay for them.
    await sleep(SETTLE_MS);
  }
  return results;
}

function printTable(scenarios, rounds) {
  console.log("| Scenario | Requests a second | Share of bare Node (range) | p99, ms | Target |");
  console.log("|---|---|---|---|---|");
  for (const [index, { name, target }] of scenarios.entries()) {
    const shares = rounds.map((round) => round[index].perSecond / round[0].perSecond);
    const [share, low, high] = [median(shares), Math.min(...shares), Math.max(...shares)];
    const cells = [
      name,
      Math.round(median(rounds.map((round) => round[index].perSecond))).toLocaleString("en"),
      `${share.toPrecision(2)} (${low.toPrecision(2)} to ${high.toPrecision(2)})`,
      median(rounds.map((round) => round[index].p99Ms)).toFixed(1),
      target ? `${target}, ${verdict(share >= target)}` : "",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

async function compare(bare, offcut, { rounds, seconds }) {
  const scenarios = await prepareScenarios(bare, offcut);
  console.error("Warming up");
  await measureRound(scenarios, { seconds, isWarmUp: true });
  const results = [];
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    results.push(await measureRound(scenarios, { seconds }));
  }
  console.log(`\nMedians of ${rounds} rounds of ${seconds} s, ${CONNECTIONS} connections\n`);
  printTable(scenarios, results);
}

export async function run(options) {
  ensureWrk();
  const offcut = await startOffcut();
  let bare;
  try {
    bare = await startServer("bench/http/bare-server.js");
    await compare(bare, offcut, options);
  } finally {
    await bare?.stop();
    const { peakMegabytes } = await offcut.stop();
    const outcome = verdict(peakMegabytes < MEMORY_TARGET_MB);
    console.log(`\nPeak memory: ${peakMegabytes} MB (target ${MEMORY_TARGET_MB}, ${outcome})`);
  }
}
