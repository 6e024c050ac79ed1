import { median } from "../figures.js";
import { isOnScreen, recordTimings } from "./in-page.js";
import { LAST_WORD } from "./pastes.js";

/** @typedef {import("@playwright/test").Page} Page */

export const CPU_SLOWDOWN = 4;
export const SCREEN = { width: 390, height: 844 };

const SCREENS_SCROLLED = 8;
const END_TIMEOUT_MS = 30_000;
const FAR = 1e8;
/** Time for what a scroll sets off, such as highlighting, to happen and be counted. */
export const SETTLE_MS = 500;

async function scrollSomeScreens(page) {
  await page.mouse.move(SCREEN.width / 2, SCREEN.height / 2);
  for (let step = 0; step < SCREENS_SCROLLED * 4; step++) {
    await page.mouse.wheel(0, SCREEN.height / 4);
  }
  await page.waitForFunction(() => scrollY > 0 || document.body.scrollHeight <= innerHeight);
}

async function scrollToEnd(page) {
  const deadline = Date.now() + END_TIMEOUT_MS;
  for (let turn = 0; Date.now() < deadline; turn++) {
    // Down first. Only a line that does not wrap also needs a scroll sideways.
    await page.mouse.wheel([0, 0, FAR, -FAR][turn % 4], FAR);
    await page.waitForTimeout(SETTLE_MS);
    if (await page.evaluate(isOnScreen, LAST_WORD)) return;
  }
  throw new Error("The end of the text never came on screen.");
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const longest = (tasks) => Math.max(0, ...tasks.map(({ duration }) => duration));

function figuresOf({ navigation, element, longtask, resource, mark, ...timings }, workerUrls) {
  const frameworkStart = mark.find(({ name }) => name === "hydrating").startTime;
  if (element.length === 0) throw new Error("The first line was never painted.");
  // What a worker loads is in its own timeline; only its first script shows in the page's.
  const scripts = resource.filter(
    ({ name }) => new URL(name).pathname.endsWith(".js") && !workerUrls.includes(name),
  );
  return {
    firstByteMs: navigation[0].responseStart,
    visibleMs: Math.min(...element.map(({ renderTime }) => renderTime)),
    taskMs: longest(longtask.filter(({ startTime }) => startTime > frameworkStart)),
    startTaskMs: longest(longtask.filter(({ startTime }) => startTime <= frameworkStart)),
    layoutShift: sum(timings["layout-shift"].map(({ value }) => value)),
    scriptKilobytes: sum(scripts.map(({ encodedBodySize }) => encodedBodySize)) / 1000,
  };
}

/**
 * A slow phone that has never seen the site.
 * @type {(browser: import("@playwright/test").Browser) => Promise<import("@playwright/test").Page>}
 */
async function openPhone(browser) {
  const page = await browser.newPage({ viewport: SCREEN, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(recordTimings);
  return page;
}

/** Reads a paste to its end. */
export async function visit(browser, { name, url }) {
  const page = await openPhone(browser);
  try {
    const workerUrls = [];
    page.on("worker", (worker) => workerUrls.push(worker.url()));

    await page.goto(url);
    await page.waitForFunction(() => window.timings.mark.some(({ name }) => name === "hydrated"));
    await page.waitForTimeout(SETTLE_MS);
    await scrollSomeScreens(page);
    await page.waitForFunction(() => !document.querySelector("pre[aria-busy=true]"));
    await scrollToEnd(page);
    await page.waitForTimeout(SETTLE_MS);
    return figuresOf(await page.evaluate(() => window.timings), workerUrls);
  } catch (cause) {
    throw new Error(`${name}: ${cause.message}`, { cause });
  } finally {
    await page.close();
  }
}

/** @type {(page: Page, since?: number) => Promise<number>} */
export async function longestTask(page, since = 0) {
  await page.waitForTimeout(SETTLE_MS);
  const tasks = await page.evaluate(() => window.timings.longtask);
  // The browser reports no task shorter than 50 ms.
  return Math.max(50, longest(tasks.filter(({ startTime }) => startTime >= since)));
}

/** @type {(browser: import("@playwright/test").Browser, rounds: number, read: (page: Page) => Promise<Record<string, number>>) => Promise<Record<string, number>>} */
export async function mediansOf(browser, rounds, read) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const page = await openPhone(browser);
    results.push(await read(page).finally(() => page.close()));
  }
  const names = Object.keys(results[0]);
  return Object.fromEntries(names.map((name) => [name, median(results.map((each) => each[name]))]));
}
