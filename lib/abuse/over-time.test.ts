import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { listRecent } from "@/lib/pastes/recent";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { forgetAddresses } from "./bans";
import { listCases } from "./cases";
import { remindOfWaitingReports, reportPaste } from "./reports";
import { scanRevisions } from "./scan-queue";
import { scanBuiltIn } from "./scanners/built-in";

vi.mock("./scanners/built-in", { spy: true });

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const settings = readSettings({ DATA_DIR, REPORT_WEBHOOK_URL: "http://127.0.0.1:9/" });
const { db, close } = await startPlatform(settings, process.cwd());
afterEach(() => vi.useRealTimers());
afterAll(async () => {
  await close();
  rmSync(DATA_DIR, { recursive: true });
});

const guest = { network: "192.0.2.1" };
const paste = (content) =>
  createPaste(
    { files: [{ content }], visibility: "public", ttlSeconds: null, burnAfterReading: false },
    guest,
  );
const listed = async () => (await listRecent(10)).map(({ key }) => key);
const hoursLater = (hours) =>
  vi.useFakeTimers({ toFake: ["Date"], now: vi.getRealSystemTime() + hours * 3_600_000 });

test("a paste that crashes the scanners goes to review, and the rest are listed", async () => {
  const [poison, ordinary] = [await paste("poison"), await paste("ordinary")];
  expect(await listed()).toEqual([]);
  scanBuiltIn.mockRejectedValueOnce(new Error("The worker died"));
  await scanRevisions(1);
  await scanRevisions(1);

  expect(await listed()).toEqual([ordinary.key]);
  expect((await listCases(10)).cases).toMatchObject([
    { paste: { key: poison.key, hidden: false } },
  ]);
  expect(await scanRevisions(1)).toBe(0);
});

test("a report goes to the head of the queue, and the operator is reminded once, a day later", async () => {
  const [, reported] = [await paste("older"), await paste("reported")];
  await reportPaste(reported.key, { reason: "spam" }, guest);
  await scanRevisions(1);
  expect((await listed())[0]).toBe(reported.key);

  hoursLater(23);
  expect(await remindOfWaitingReports()).toBe(0);
  hoursLater(25);
  expect([await remindOfWaitingReports(), await remindOfWaitingReports()]).toEqual([1, 0]);
  const notices = await db.notice.findMany({ orderBy: { id: "asc" } });
  expect(notices.map(({ content }) => content.event)).toEqual([
    "report.received",
    "report.waiting",
  ]);
});

test("hashes of addresses are erased after 30 days", async () => {
  const kept = async () =>
    (await db.pasteOrigin.count()) +
    (await db.report.count({ where: { reporterHash: { not: null } } }));
  await paste("from somewhere");
  const before = await kept();
  hoursLater(29 * 24);
  await forgetAddresses(100);
  expect(await kept()).toBe(before);
  hoursLater(31 * 24);
  await forgetAddresses(100);
  expect([before > 0, await kept()]).toEqual([true, 0]);
});
