import { hash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { hashesOf } from "./text-hash";

const fileOf = (text) => ({ bytes: Buffer.from(text), charset: "utf-8" });

test.each([
  ["short lines", "Ab \r\n\t".repeat(20_000), "ab ".repeat(20_000).trim()],
  ["one long gap", `a${" \n".repeat(50_000)}b`, "a b"],
  ["characters of two units", `A${"😀".repeat(50_000)}`, `a${"😀".repeat(50_000)}`],
])("a long text of %s is folded as a whole", (_, text, folded) => {
  expect(hashesOf(fileOf(text))).toEqual([hash("sha256", text), hash("sha256", folded)]);
});

test("10 MB of short lines are hashed within the heap of a small machine's thread", async () => {
  const worker = new Worker("./lib/generated/scan-worker.js", {
    resourceLimits: { maxOldGenerationSizeMb: 170 },
  });
  onTestFinished(() => worker.terminate());

  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
  worker.postMessage({ name: "hash-text", files: [fileOf("A\n".repeat(5_000_000))] });

  const [hashes] = await once(worker, "message");
  expect(hashes).toContain(hash("sha256", "a ".repeat(5_000_000).trim()));
});
