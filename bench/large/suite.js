// Whether the views and the editor keep a slow phone responsive with the largest texts.
import { upload } from "../browser/pastes.js";
import { longestTask, mediansOf, SCREEN, SETTLE_MS } from "../browser/visit.js";
import { withBrowser } from "../browser/with-browser.js";
import { printTable, whole } from "../figures.js";
import { DOCUMENTS, TYPED_IN } from "./documents.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, number>} Figures */
/** @typedef {(page: Page) => Promise<Figures>} Visit */
/** @typedef {(visit: Visit) => Promise<Figures>} Measure */

const TIMEOUT_MS = 60_000;
const KEYS = "the quick brown fox jumps over it";

/** @type {(page: Page) => Promise<number>} */
const now = (page) => page.evaluate(() => performance.now());

/** @type {(page: Page, url: string, shows: string) => Promise<Figures>} */
async function read(page, url, shows) {
  await page.goto(url);
  await page.locator(shows).first().waitFor({ timeout: TIMEOUT_MS });
  const shownMs = await now(page);
  await page.mouse.move(SCREEN.width / 2, SCREEN.height / 2);
  for (let step = 0; step < 32; step++) await page.mouse.wheel(0, SCREEN.height / 4);
  return { shownMs, taskMs: await longestTask(page) };
}

/** @type {(page: Page, origin: string, text: string) => Promise<Figures>} */
async function type(page, origin, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(origin);
  await page.locator(".cm-content").click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const pastedAt = await now(page);
  await page.keyboard.press("ControlOrMeta+v");
  await page.waitForTimeout(4 * SETTLE_MS);
  const pasteMs = await longestTask(page, pastedAt);

  const typedAt = await now(page);
  await page.keyboard.type(KEYS);
  const keyMs = ((await now(page)) - typedAt) / KEYS.length;
  await page.getByText(KEYS).waitFor({ timeout: TIMEOUT_MS });
  await page.waitForTimeout(2 * SETTLE_MS);
  return { pasteMs, keyMs, taskMs: await longestTask(page, typedAt) };
}

/** @type {(measure: Measure, origin: string) => Promise<void>} */
async function measureViews(measure, origin) {
  const rows = [];
  for (const [name, { text, shows }] of Object.entries(DOCUMENTS)) {
    const [{ url }] = await upload(origin, { [name]: text });
    const source = await measure((page) =>
      read(page, `${url}?view=source`, "pre[aria-busy=false]"),
    );
    const { shownMs, taskMs } = await measure((page) => read(page, url, shows));
    rows.push([name, whole(shownMs), whole(taskMs), (taskMs / source.taskMs).toFixed(1)]);
  }
  printTable(["View", "Shown after, ms", "Longest task, ms", "Times that of its source"], rows);
}

/** @type {(measure: Measure, origin: string) => Promise<void>} */
async function measureEditor(measure, origin) {
  const rows = [];
  let smallest;
  for (const [name, text] of Object.entries(TYPED_IN)) {
    const { pasteMs, keyMs, taskMs } = await measure((page) => type(page, origin, text));
    smallest ??= keyMs;
    rows.push([name, whole(pasteMs), whole(keyMs), (keyMs / smallest).toFixed(1), whole(taskMs)]);
  }
  const head = ["Longest task of the paste, ms", "A key, ms", "Times that in 10 KB"];
  printTable(["In the editor", ...head, "Longest task of typing, ms"], rows);
}

/** @type {(options: { rounds: number }) => Promise<void>} */
export async function run({ rounds }) {
  await withBrowser(async (browser, origin) => {
    const measure = (visit) => mediansOf(browser, rounds, visit);
    await measureViews(measure, origin);
    await measureEditor(measure, origin);
  });
}
