import { afterAll, beforeEach, expect, test } from "vitest";
import { CANARY, MALWARE, PHISHING, SafeBrowsing } from "@/e2e/support/safe-browsing";
import { platformSlot, type Platform } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { scanWithSafeBrowsing } from "./safe-browsing";

const google = await SafeBrowsing.start();
const settings = readSettings(google.settings);
platformSlot.current = { settings, packageFolder: process.cwd() } as unknown as Platform;
afterAll(() => google.close());
beforeEach(() => {
  Object.assign(google, { isDown: false, cacheSeconds: 120 });
  google.asked.length = 0;
});

const scan = (text: string) =>
  scanWithSafeBrowsing([{ name: null, bytes: Buffer.from(text), charset: "utf-8" }]);

test("a link under a listed host is a hit that credits Google, who never sees it", async () => {
  google.list("bad.example/", PHISHING);
  expect(await scan("Hello,\nsign in (https://WWW.bad.example/a/b?c).")).toEqual([
    {
      scanner: "safe-browsing",
      verdict: "hide",
      reason: expect.stringMatching(/may be harmful.*provided by Google \(https:.*by mistake/),
      evidence: "File 1, line 2: a link listed as phishing",
    },
  ]);
  expect(google.asked.join()).not.toContain("example");
});

test("a shared prefix, a trial entry and an unknown threat are not hits", async () => {
  google.list("near.example/").fill(0, 4);
  google.list("trial.example/", MALWARE, [CANARY]);
  google.list("new.example/", 99);
  expect(await scan("http://near.example http://trial.example http://new.example")).toEqual([]);
  expect(google.asked).toHaveLength(1);
});

test("hits and misses are remembered, unless Google says not to", async () => {
  google.list("again.example/");
  for (const _ of [1, 2]) expect(await scan("http://again.example/miss")).toHaveLength(1);
  expect(google.asked).toHaveLength(1);

  google.cacheSeconds = 0;
  for (const _ of [1, 2]) await scan("http://brief.example");
  expect(google.asked).toHaveLength(3);
});

test("many links are asked about in several calls", async () => {
  google.list("host399.example/");
  const links = Array.from({ length: 400 }, (_, n) => `http://host${n}.example`);
  expect(await scan(links.join("\n"))).toHaveLength(1);
  expect(google.asked).toHaveLength(2);
});

test("an outage is no verdict, except for text without links", async () => {
  google.isDown = true;
  await expect(scan("http://unknown.example")).rejects.toThrow("status 503");
  expect(await scan("no links")).toEqual([]);
});

test("the longest target of a short link is looked up whole", async () => {
  const page = "long.example/".padEnd(8000 - "https://".length, "a");
  google.list(page, PHISHING);
  expect(await scan(`https://${page}`)).toHaveLength(1);
});
