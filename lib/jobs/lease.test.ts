import { expect, test } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { withLease } from "./lease";

await startTestPlatform();

const tryIt = () => withLease("job", 60, async () => "ran");

test("a lease keeps others out until its work ends, fails or outlives it", async () => {
  expect(await withLease("job", 60, async () => [await tryIt()])).toEqual([undefined]);
  await expect(withLease("job", 60, () => Promise.reject(new Error("failed")))).rejects.toThrow(
    "failed",
  );
  expect(await tryIt()).toBe("ran");
  expect(await withLease("job", 0, tryIt)).toBe("ran");
});
