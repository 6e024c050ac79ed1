// One paste that everyone opens at once, each in a browser that has never seen the site.
import { chromium } from "@playwright/test";
import { ensureInstalled, findChromium } from "../../scripts/testing/programs.js";
import { SAMPLE_SOURCE } from "../browser/pastes.js";
import { call, newMember } from "../client.js";
import { printTable, verdict, whole } from "../figures.js";
import { measureRate } from "../http/wrk.js";
import { sampleText } from "../sample-text.js";
import { ROOMY_LIMITS, startOffcut } from "../server.js";
import { VISITORS, visitor } from "../visitors.js";
import { recordView } from "./record-view.js";

const TARGET = 5000;
/** Longer than the cache keeps anything, so that each copy is renewed under load. */
const SECONDS = 50;
const TEXTS = { "A log": sampleText(0), "Source code": SAMPLE_SOURCE };

/** @typedef {Awaited<ReturnType<typeof startOffcut>>} Site */
/** @typedef {{ name: string, fetched: import("./record-view.js").Fetched[] }} View */

/**
 * The pastes are a member's, so their visits are counted.
 * @param {Site} site
 * @returns {Promise<View[]>}
 */
async function recordViews({ origin }) {
  const token = await newMember(origin);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const views = [];
    for (const [name, content] of Object.entries(TEXTS)) {
      const { text } = await call(`${origin}/api/v1/pastes`, { token, json: { content } });
      views.push({ name, fetched: await recordView(browser, JSON.parse(text).url) });
    }
    return views;
  } finally {
    await browser.close();
  }
}

/**
 * At the level `debug`, the log has a line for each request that the cache did not answer.
 * @param {string} log
 */
function missesIn(log) {
  const counts = new Map();
  for (const [route] of log.matchAll(/(?<="route":")[^"]*/g))
    counts.set(route, (counts.get(route) ?? 0) + 1);
  return [...counts].map(([route, count]) => `${route}: ${whole(count)}`).join(", ");
}

/**
 * @param {Site} site
 * @param {View} view
 */
async function measure(site, { name, fetched }) {
  console.error(`${name}: ${fetched.map(({ path }) => path).join(" ")}`);
  const requests = Array.from({ length: VISITORS }, (_, n) =>
    fetched.map(({ path, headers }) => ({ path, headers: { ...headers, ...visitor(n) } })),
  ).flat();
  const scenario = { kind: name, site: { ...site, label: "Offcut" }, requests };
  await measureRate(scenario, { seconds: 3 });

  const logged = site.readLog().length;
  const perSecond = await measureRate(scenario, { seconds: SECONDS });
  const views = perSecond / fetched.length;
  return [
    name,
    fetched.length,
    whole(fetched.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
    `${whole(views)}, ${verdict(views >= TARGET)}`,
    whole(perSecond * SECONDS),
    missesIn(site.readLog().slice(logged)),
  ];
}

export async function run() {
  ensureInstalled(["chromium", "wrk"]);
  const site = await startOffcut({ ...ROOMY_LIMITS, LOG_LEVEL: "debug" });
  try {
    const rows = [];
    for (const view of await recordViews(site)) rows.push(await measure(site, view));
    const rate = `Views a second (${whole(TARGET)})`;
    printTable(["Paste", "Requests a view", "KB", rate, "Requests", "Not from the cache"], rows);
  } finally {
    await site.stop();
  }
}
