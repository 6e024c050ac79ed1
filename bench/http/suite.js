// Reads, pages and creates on several sites: the most a second, as a share of a bare Node server's,
// and the time that they take at a fixed rate.
import { setTimeout as sleep } from "node:timers/promises";
import { ensureInstalled } from "../../scripts/testing/programs.js";
import { median, printTable, verdict, whole } from "../figures.js";
import { startServer } from "../server.js";
import { sendAlone, sendSteadily } from "../steady.js";
import { pick, unseen } from "../visitors.js";
import { KINDS, requestsFor, scenariosOn } from "./scenarios.js";
import { SITE_NAMES, startSite } from "./sites.js";
import { CONNECTIONS, measureRate } from "./wrk.js";

const LONE_CREATES = 300;
const LONE_TARGET_MS = 5;

/** wrk hangs up with requests in flight, and creates leave scans behind. The next must not pay. */
const settle = ({ kind }, seconds) => sleep(kind === "Create" ? 2000 * seconds : 300);

// Scenarios take turns, so whatever else the machine is doing falls on all of them alike.
async function measureRound(scenarios, options) {
  const rates = [];
  for (const scenario of scenarios) {
    rates.push(await measureRate(scenario, options));
    await settle(scenario, options.seconds);
  }
  return rates;
}

async function measureLatency({ site, requests, cache, rate }, seconds) {
  function requestOf(n) {
    const request = pick(requests, n);
    return cache === "MISS" ? { ...request, path: unseen(request.path) } : request;
  }
  const { medianMs, p99Ms, failed } = await sendSteadily(site.origin, { rate, seconds, requestOf });
  return failed > 0 ? `${failed} failed` : `${medianMs.toFixed(1)} / ${p99Ms.toFixed(1)}`;
}

async function printLoneCreates(scenarios, seconds) {
  const rows = [];
  for (const scenario of scenarios.filter(({ kind }) => kind === "Create")) {
    const { site, requests } = scenario;
    await settle(scenario, seconds);
    const requestOf = (n) => pick(requests, n);
    const ms = await sendAlone(site.origin, { count: LONE_CREATES, requestOf });
    const outcome =
      site.name === "embedded" ? `${LONE_TARGET_MS}, ${verdict(ms <= LONE_TARGET_MS)}` : "";
    rows.push([site.label, ms.toFixed(1), outcome]);
  }
  printTable(["A lone create", "Median, ms", "Target"], rows);
}

async function compare(bare, sites, { rounds, seconds }) {
  const scenarios = [{ kind: "Bare Node", site: bare, requests: requestsFor(["/"]) }];
  for (const site of sites) scenarios.push(...(await scenariosOn(site)));
  console.error("Warming up");
  await measureRound(scenarios, { seconds, isWarmUp: true });
  const results = [];
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    results.push(await measureRound(scenarios, { seconds }));
  }
  for (const [index, scenario] of scenarios.entries()) {
    scenario.perSecond = median(results.map((rates) => rates[index]));
    scenario.share = median(results.map((rates) => rates[index] / rates[0]));
    if (scenario.rate) scenario.latency = await measureLatency(scenario, seconds);
  }

  const cells = (kind, describe) =>
    sites.map((site) => {
      const found = scenarios.find((each) => each.site === site && each.kind === kind);
      return found ? describe(found) : "";
    });
  const labels = sites.map(({ label }) => label);
  console.log(`\nMedians of ${rounds} rounds of ${seconds} s, ${CONNECTIONS} connections.`);
  console.log(`Bare Node answered ${whole(scenarios[0].perSecond)} a second.`);
  printTable(
    ["Share of bare Node (a second)", "Target", ...labels],
    KINDS.map(({ kind, target }) => [
      kind,
      target,
      ...cells(kind, ({ site, share, perSecond }) => {
        const figure = `${share.toPrecision(2)} (${whole(perSecond)})`;
        return site.name === "embedded" ? `${figure}, ${verdict(share >= target)}` : figure;
      }),
    ]),
  );
  printTable(
    ["Median / p99, ms", "A second", ...labels],
    KINDS.map(({ kind, rate }) => [kind, rate, ...cells(kind, ({ latency }) => latency)]),
  );
  await printLoneCreates(scenarios, seconds);
}

export async function run({ sites: names = SITE_NAMES, ...options }) {
  ensureInstalled(["wrk"]);
  const bare = { label: "Bare Node", ...(await startServer("bench/http/bare-server.js")) };
  const sites = [];
  try {
    for (const name of names) sites.push(await startSite(name));
    await compare(bare, sites, options);
  } finally {
    await bare.stop();
    for (const { label, stop } of sites) {
      const stopped = await stop?.();
      if (stopped) console.log(`${label}: peak memory ${stopped.peakMegabytes} MB`);
    }
  }
}
