import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { withLease } from "./lease";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const { close } = await startPlatform(readSettings({ DATA_DIR }), process.cwd());
afterAll(async () => {
  await close();
  rmSync(DATA_DIR, { recursive: true });
});

const tryIt = () => withLease("job", 60, async () => "ran");

test("a lease keeps others out until its work ends, fails or outlives it", async () => {
  expect(await withLease("job", 60, async () => [await tryIt()])).toEqual([undefined]);
  await expect(withLease("job", 60, () => Promise.reject(new Error("failed")))).rejects.toThrow(
    "failed",
  );
  expect(await tryIt()).toBe("ran");
  expect(await withLease("job", 0, tryIt)).toBe("ran");
});
