// How soon 10 MB that are encrypted show on a slow phone, beside the same text as a plain paste.
import { hash, randomBytes } from "node:crypto";
import { Encrypter, generateX25519Identity, identityToRecipient } from "age-encryption";
import { zipSync } from "fflate";
import { LARGEST_BYTES, logOf, upload } from "../browser/pastes.js";
import { longestTask, mediansOf } from "../browser/visit.js";
import { withBrowser } from "../browser/with-browser.js";
import { printTable, whole } from "../figures.js";

const TIMEOUT_MS = 60_000;

const TEXTS = {
  "10 MB log": logOf(LARGEST_BYTES),
  "10 MB that hardly compress": randomBytes(LARGEST_BYTES)
    .toString("base64")
    .replaceAll(/.{76}/g, "$&\n")
    .slice(0, LARGEST_BYTES),
};

/** @type {(origin: string, text: string) => Promise<string>} */
async function uploadEncrypted(origin, text) {
  const identity = await generateX25519Identity();
  const secret = identity.replace("AGE-SECRET-KEY-", "");
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(identity));
  const response = await fetch(origin, {
    method: "POST",
    headers: { "X-Key-Proof": hash("sha256", secret) },
    body: await encrypter.encrypt(zipSync({ "paste.txt": Buffer.from(text) })),
  });
  if (!response.ok) throw new Error(`Create gave ${response.status}: ${await response.text()}`);
  return `${(await response.text()).trim()}#k=${secret}`;
}

/** Runs in the browser. The first job that a worker is given is the decrypting. */
function timeFirstJob() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    Worker.prototype.postMessage = postMessage;
    const start = performance.now();
    if (job.name === "view")
      this.addEventListener("message", () => (window.workerMs = performance.now() - start));
    postMessage.call(this, job);
  };
}

/** @type {(page: import("@playwright/test").Page, url: string) => Promise<Record<string, number>>} */
async function read(page, url) {
  await page.addInitScript(timeFirstJob);
  await page.goto(url);
  await page.waitForFunction(() => window.timings.element.length > 0, null, {
    timeout: TIMEOUT_MS,
  });
  await page.getByText(/ · [\d,]+ lines$/).waitFor({ timeout: TIMEOUT_MS });
  await page.locator("pre[aria-busy=false]").waitFor({ timeout: TIMEOUT_MS });
  const figures = await page.evaluate(() => ({
    visibleMs: window.timings.element[0].renderTime,
    workerMs: window.workerMs ?? 0,
    wholeMs: performance.now(),
  }));
  return { ...figures, taskMs: await longestTask(page) };
}

/** @type {(options: { rounds: number }) => Promise<void>} */
export async function run({ rounds }) {
  await withBrowser(async (browser, origin) => {
    const rows = [];
    for (const [name, text] of Object.entries(TEXTS)) {
      const [plain] = await upload(origin, { [name]: text });
      const links = { plain: plain.url, encrypted: await uploadEncrypted(origin, text) };
      for (const [kind, url] of Object.entries(links)) {
        const { visibleMs, workerMs, wholeMs, taskMs } = await mediansOf(browser, rounds, (page) =>
          read(page, url),
        );
        rows.push([`${name}, ${kind}`, ...[visibleMs, workerMs, wholeMs, taskMs].map(whole)]);
      }
    }
    printTable(
      [
        "Paste",
        "Text visible, ms",
        "Of that, in the worker",
        "All of it loaded, ms",
        "Longest task, ms",
      ],
      rows,
    );
  });
}
