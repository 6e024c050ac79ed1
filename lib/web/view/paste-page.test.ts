import { afterEach, expect, test, vi } from "vitest";
import { FairPool } from "@/lib/limits/fair-pool";
import { createPaste } from "@/lib/pastes/create";
import { openPaste } from "@/lib/pastes/open";
import { DEFAULTS } from "@/lib/pastes/options";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { TaskThread } from "@/lib/platform/task-thread";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { viewOf } from "./page-view";
import { answerEmbed, answerPastePage } from "./paste-page";

await startTestPlatform({ RATE_LIMITS: "off", LOG_LEVEL: "error" });
afterEach(() => vi.restoreAllMocks());

const guest = { network: "192.0.2.1" };
const size = { total: 1, perOwner: 1, mostWaiting: 9, waitMs: 60_000 };
const turns = oncePerProcess("excerpt-turns", () => new FairPool(size));

const LOG = `${"cc -c util.c\n".repeat(4000)}main.c:3:1: error: expected ';'\n`;

const paste = async (content, options) =>
  (await createPaste({ ...DEFAULTS, files: [{ content }], ...options }, guest)).key;

const requestFor = (key, headers, method = "GET") => ({
  method,
  url: `http://localhost/${key}`,
  headers: new Headers(headers),
});

const pageOf = (key, ...request) =>
  answerPastePage(requestFor(key, ...request), key, ({ cause }) => `line ${cause?.line}`);

test("while the thread is busy a log goes out as plain text, which no cache may keep", async () => {
  const key = await paste(LOG);
  const release = await turns.take("someone else", 1);
  const [page, embed] = await Promise.all([pageOf(key), answerEmbed(requestFor(key), key)]);
  release();

  expect(String(page.body)).toBe("line undefined");
  expect(page.headers["cache-control"]).toContain("no-store");
  expect(page.headers.etag).toBeUndefined();
  expect(embed.view.files[0].log).toBeUndefined();
  expect(embed.headers).toEqual({});

  const later = await pageOf(key);
  expect(String(later.body)).toBe("line 4001");
  expect(later.headers["cache-control"]).toContain("s-maxage");
});

test("readers who come together share one look at a text, which is kept unless it is protected", async () => {
  const open = async (content) => openPaste(await paste(content), guest);
  const [one, other] = [await open(LOG), await open(`\n${LOG.slice(1)}`)];
  const lineIn = async (opened) =>
    (await viewOf(opened, { segment: opened.key, query: "", headers: new Headers() })).cause.line;
  const run = vi.spyOn(TaskThread.prototype, "run");

  expect(await Promise.all([one, one, other, one].map(lineIn))).toEqual([4001, 4001, 4002, 4001]);
  expect(run).toHaveBeenCalledTimes(2);
  expect([await lineIn(one), await lineIn(other)]).toEqual([4001, 4002]);
  expect(run).toHaveBeenCalledTimes(2);

  const limited = await openPaste(await paste(LOG, { maxViews: 5 }), guest, { intent: "reveal" });
  expect([await lineIn(limited), await lineIn(limited)]).toEqual([4001, 4001]);
  expect(run).toHaveBeenCalledTimes(4);
});

test("source code, a short log, a HEAD and a 304 ask nothing of the thread", async () => {
  const key = await paste(LOG);
  const run = vi.spyOn(TaskThread.prototype, "run");

  await pageOf(await paste("import os\n\ndef main():\n    return os.getcwd()\n".repeat(2000)));
  expect(String((await pageOf(await paste(LOG.slice(-45)))).body)).toBe("line 2");
  const { etag } = (await pageOf(key, {}, "HEAD")).headers;
  expect((await pageOf(key, { "if-none-match": etag })).status).toBe(304);

  expect(run).not.toHaveBeenCalled();
  expect((await pageOf(key)).headers.etag).toBe(etag);
});

test("a burned text reaches its reader though the thread fails", async () => {
  const key = await paste(LOG, { maxViews: 1 });
  vi.spyOn(TaskThread.prototype, "run").mockRejectedValue(new Error("It crashed"));

  const opened = await openPaste(key, guest, { intent: "reveal" });
  const view = await viewOf(opened, { segment: key, query: "", headers: new Headers() });

  expect(view).toMatchObject({ lastCopy: true, files: [{ text: LOG, whole: true }] });
});
