import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { listRecent } from "@/lib/pastes/recent";
import { findPasteRow } from "@/lib/pastes/rows";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { openCaseFile } from "./cases";
import { scanRevisions } from "./scan-queue";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const { objects, close } = await startPlatform(readSettings({ DATA_DIR }), process.cwd());
afterEach(() => vi.useRealTimers());
afterAll(async () => {
  await close();
  rmSync(DATA_DIR, { recursive: true });
});

async function paste() {
  const files = [{ content: "first" }, { content: "second" }];
  const draft = { files, visibility: "public", ttlSeconds: null, burnAfterReading: false };
  return findPasteRow((await createPaste(draft, { network: "192.0.2.1" })).key);
}
const listed = async () => (await listRecent(10)).map(({ key }) => key);

function scanAgainLater() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120_000 });
  return scanRevisions(10);
}

test.each([
  ["missing", (id) => objects.delete(id)],
  ["damaged", (id) => objects.delete(id).then(() => objects.put(id, Buffer.alloc(64, 1)))],
])("a paste whose object is %s goes to review, and leaves the queue", async (cause, spoil) => {
  const { key, files } = await paste();
  await spoil(files[0].objectId);

  expect([await scanRevisions(10), await scanAgainLater()]).toEqual([1, 0]);

  expect(await listed()).not.toContain(key);
  const opened = await openCaseFile(key, "admin");
  expect(opened).toMatchObject({
    waitingSince: expect.any(Date),
    hiddenBy: null,
    findings: [{ evidence: expect.stringContaining(cause) }],
  });
  expect(opened.paste.files.map(({ bytes }) => String(bytes))).toEqual(["", "second"]);
});

test("while the store is down, a scan only waits", async () => {
  const { key } = await paste();
  vi.spyOn(objects, "get").mockRejectedValueOnce(new Error("The store is down"));

  expect([await scanRevisions(10), await scanAgainLater()]).toEqual([1, 1]);

  expect(await listed()).toContain(key);
  expect(await openCaseFile(key, "admin")).toMatchObject({ waitingSince: null, findings: [] });
});
