import { hash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { ScanThread } from "./scan-thread";

const folder = mkdtempSync(path.join(tmpdir(), "offcut-scan-thread-"));
afterAll(() => rmSync(folder, { recursive: true }));

const task = (title: string, version = "1", words: string[] = []) => ({
  name: "scan" as const,
  paste: { title, files: [] },
  blocklist: { version, words, domains: [], hashes: [] },
});

test("fifty scans at once each get their own answer, under the blocklist they named", async () => {
  const thread = new ScanThread(path.resolve("lib/generated/scan-worker.js"));
  const isBlocked = Array.from({ length: 50 }, (_, n) => n % 5 < 2);
  const results = await Promise.all(
    isBlocked.map((blocked) => thread.run(blocked ? task("cat", "2", ["cat"]) : task("cat"))),
  );
  expect(results.map(({ findings }) => findings.length > 0)).toEqual(isBlocked);
});

test("a crash or a hang fails that scan alone, and the next thread gets the blocklist", async () => {
  // No known text breaks the real scanners, so this thread breaks on request.
  const script = path.join(folder, "fragile.mjs");
  writeFileSync(
    script,
    `import { parentPort } from "node:worker_threads";
    parentPort.on("message", async ({ paste, blocklist }) => {
      if (paste.title === "crash") throw new Error("crash");
      while (paste.title === "hang");
      parentPort.postMessage(blocklist ? "with the list" : "without");
    });`,
  );
  const thread = new ScanThread(script, { limitMs: 3000 });
  const results = ["a", "b", "crash", "c", "hang", "d"].map((title) =>
    thread.run(task(title)).catch(() => "failed"),
  );
  expect(await Promise.all(results)).toEqual([
    "with the list",
    "without",
    "failed",
    "with the list",
    "failed",
    "with the list",
  ]);
});

test("an idle thread ends, and the next one gets the blocklist", async () => {
  const script = path.join(folder, "counting.mjs");
  writeFileSync(
    script,
    `import { parentPort } from "node:worker_threads";
    let tasks = 0;
    parentPort.on("message", ({ blocklist }) => parentPort.postMessage([++tasks, !!blocklist]));`,
  );
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const thread = new ScanThread(script, { idleMs: 1000 });

  const answers = [];
  for (const pauseMs of [0, 900, 900, 1000]) {
    vi.advanceTimersByTime(pauseMs);
    answers.push(await thread.run(task("a")));
  }

  expect(answers).toEqual([
    [1, true],
    [2, false],
    [3, false],
    [1, true],
  ]);
});

test("the hashes of a text to block are of its bytes, and of its folded form", async () => {
  const thread = new ScanThread(path.resolve("lib/generated/scan-worker.js"));
  const files = [{ name: null, bytes: Buffer.from("A\t\tB\n"), charset: "utf-8" }];
  expect(await thread.run({ name: "hash-text", files })).toEqual([
    hash("sha256", "A\t\tB\n"),
    hash("sha256", "a b"),
  ]);
});
