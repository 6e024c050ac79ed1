import { once } from "node:events";
import { createServer, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const QUIET_MS = 2000;

/** @typedef {{ path: string, headers: import("node:http").IncomingHttpHeaders, bytes: number }} Fetched */

/**
 * All that a browser with an empty cache fetches for a page. It is recorded by a relay, because the
 * browser's own events leave out the icon.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @returns {Promise<Fetched[]>}
 */
export async function recordView(browser, url) {
  const { origin, pathname } = new URL(url);
  const fetched = [];
  const relay = createServer((request, response) => {
    const { host: _host, ...headers } = request.headers;
    const entry = { path: request.url, headers, bytes: 0 };
    fetched.push(entry);
    get(origin + request.url, { headers }, (answer) => {
      answer.on("data", ({ length }) => (entry.bytes += length));
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${relay.address().port}${pathname}`);
    for (let seen = 0; seen < fetched.length; await sleep(QUIET_MS)) seen = fetched.length;
    return fetched;
  } finally {
    await page.close();
    relay.close().closeAllConnections();
  }
}
