import { afterAll, expect, test, vi } from "vitest";
import { reportPaste } from "@/lib/abuse/reports";
import { retryCleanup } from "@/lib/pastes/cleanup";
import { createPaste } from "@/lib/pastes/create";
import { removeExpired } from "@/lib/pastes/remove";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { readBacklog } from "./backlog";

const platform = await startTestPlatform({ LOG_LEVEL: "error" });
afterAll(() => vi.useRealTimers());

const guest = { network: "192.0.2.1" };
const paste = (ttlSeconds) =>
  createPaste(
    { files: [{ content: "text" }], visibility: "unlisted", ttlSeconds, burnAfterReading: false },
    guest,
  );
const about = (seconds) => expect.closeTo(seconds, -2);

test("work that is owed ages until it is done, however often it is retried", async () => {
  const [reported] = [await paste(7200), await paste(600)];
  expect(await readBacklog()).toEqual({
    expiryLagSeconds: 0,
    purgeLagSeconds: 0,
    scanQueueDepth: 2,
    reportsWaiting: 0,
    reportWaitSeconds: 0,
  });
  await reportPaste(reported.key, { reason: "spam" }, guest);
  await platform.db.cleanup.create({ data: { kind: "cacheTag", target: "tag" } });

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
  vi.spyOn(platform, "purge").mockRejectedValueOnce(new Error("Redis is away"));
  await retryCleanup(10);
  expect(await readBacklog()).toMatchObject({
    expiryLagSeconds: about(3000),
    purgeLagSeconds: about(3600),
    reportsWaiting: 1,
    reportWaitSeconds: about(3600),
  });

  vi.advanceTimersByTime(3_700_000);
  await removeExpired(10);
  await retryCleanup(10);
  expect(Object.values(await readBacklog())).toEqual([0, 0, 0, 0, 0]);
});
