import { afterEach, expect, test, vi } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { listRecent } from "@/lib/pastes/recent";
import { findPasteRow } from "@/lib/pastes/rows";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { findCaseFile } from "./cases";
import { lookAt } from "./looks";
import { scanRevisions } from "./scan-queue";
import { scanThread } from "./scanners/scan-thread";

const { objects } = await startTestPlatform();
afterEach(() => vi.useRealTimers());

async function paste() {
  const files = [{ content: "first" }, { content: "second" }];
  const draft = { files, visibility: "public", ttlSeconds: null, burnAfterReading: false };
  return findPasteRow((await createPaste(draft, { network: "192.0.2.1" })).key);
}
const listed = async () => (await listRecent(10, { network: "192.0.2.1" })).map(({ key }) => key);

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
  expect(await findCaseFile(key)).toMatchObject({
    waitingSince: expect.any(Date),
    hiddenBy: null,
    findings: [{ evidence: expect.stringContaining(cause) }],
  });
  const moderator = { network: "192.0.2.2", member: { email: "admin@example.com" } };
  const opened = await lookAt(key, moderator, { stillOpen: false });
  expect(opened.files.map(({ bytes }) => String(bytes))).toEqual(["", "second"]);
});

async function scanForMinutes(minutes) {
  const counts = [];
  for (let minute = 0; minute < minutes; minute++) counts.push(await scanAgainLater());
  return counts;
}

test("an object that the store always fails to read goes to review", async () => {
  const { key, files } = await paste();
  const { get } = objects;
  const reading = vi
    .spyOn(objects, "get")
    .mockImplementation((id) =>
      id === files[0].objectId ? Promise.reject(new Error("EIO")) : get(id),
    );

  expect(await scanForMinutes(5)).toEqual([1, 1, 1, 1, 0]);

  reading.mockRestore();
  expect(await listed()).not.toContain(key);
  expect(await findCaseFile(key)).toMatchObject({
    waitingSince: expect.any(Date),
    findings: [{ evidence: expect.stringContaining("kept failing") }],
  });
});

test.each([
  ["the store is down", () => vi.spyOn(objects, "get")],
  ["the scanning thread cannot start", () => vi.spyOn(scanThread(), "run")],
])("while %s, a scan only waits", async (_, spy) => {
  const { key } = await paste();
  const outage = spy().mockRejectedValue(new Error("It is down"));
  await scanForMinutes(8);

  outage.mockRestore();
  expect(await scanForMinutes(2)).toEqual([1, 0]);

  expect(await listed()).toContain(key);
  expect(await findCaseFile(key)).toMatchObject({ waitingSince: null, findings: [] });
});
