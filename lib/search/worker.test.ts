import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";

test("a log of ten million lines is read within the heap of a small machine's thread", async () => {
  const worker = new Worker("./lib/generated/search-worker.js", {
    resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 6 },
  });
  onTestFinished(() => worker.terminate());
  const log = `€${"\n".repeat(10_400_000)}##[error]Process completed with exit code 1.\n`;
  const files = [{ name: null, bytes: Buffer.from(log), charset: "utf-8" }];

  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
  worker.postMessage({ name: "overview", paste: { files } });

  const [{ logs }] = await once(worker, "message");
  expect(logs[0]).toMatchObject({ lines: 10_400_001, errors: 1 });
});
