import { afterEach, expect, test, vi } from "vitest";
import { MARKER_ID } from "@/lib/platform/objects/marker";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { largestRevisionBytes } from "./archive";
import { createPaste } from "./create";
import { openRevision, restoreRevision } from "./history";
import { openPaste } from "./open";
import { revisePaste } from "./revise";
import { findPasteRow } from "./rows";

const { db, objects, objectCache } = await startTestPlatform({ RATE_LIMITS: "off" });
afterEach(() => vi.restoreAllMocks());

const guest = { network: "192.0.2.1" };
const owner = { ...guest, member: await db.user.create({ data: { email: "a@example.com" } }) };

async function paste(contents, actor = owner) {
  const files = contents.map((content, n) => ({ name: `${n}.txt`, content }));
  const draft = { files, visibility: "unlisted", ttlSeconds: null, burnAfterReading: false };
  const { key, deleteToken } = await createPaste(draft, actor);
  const ids = (await findPasteRow(key)).files.map(({ objectId }) => objectId);
  return { key, deleteToken, ids };
}

async function read(key) {
  const opened = await openPaste(key, owner);
  return opened.refused ?? opened.files.map(({ bytes }) => String(bytes));
}

test("a store that has lost everything is an outage, and no paste is called damaged", async () => {
  const { key, ids } = await paste(["text"]);
  const marker = await objects.get(MARKER_ID);
  await objects.delete(ids[0]);
  await objects.delete(MARKER_ID);
  await expect(read(key)).rejects.toThrow("lost its marker");

  await objects.put(MARKER_ID, marker);
  expect(await read(key)).toBe("damaged");
});

test("new settings keep a damaged file's place, so that its object can still be put back", async () => {
  const { key, ids } = await paste(["lost", ""]);
  const sealed = await objects.get(ids[0]);
  await objects.put(ids[0], sealed.subarray(0, -1));

  const changes = { visibility: "private", language: "py" };
  expect((await revisePaste(key, changes, owner)).files).toMatchObject([
    { size: 4, language: "python" },
    { size: 0, language: "python" },
  ]);
  expect(await read(key)).toBe("damaged");
  expect(await restoreRevision(key, 1, owner)).toEqual({ refused: "damaged" });

  await objects.put(ids[0], sealed);
  expect(await read(key)).toEqual(["lost", ""]);
});

test.each(["same", ""])("%j replaces a damaged file, whatever a cache holds", async (content) => {
  const { key, ids } = await paste(["same", "other"]);
  const cached = vi.spyOn(objectCache, "get").mockResolvedValue(await objects.get(ids[0]));
  await objects.delete(ids[0]);

  await revisePaste(key, { files: [{ content }, { content: "other" }] }, owner);

  cached.mockRestore();
  expect(await read(key)).toEqual([content, "other"]);
});

test("memory is reserved before text is loaded", async () => {
  const hold = vi.fn(async () => ({ refused: "busy" }));
  const actor = { ...owner, request: { hold } };
  const { key } = await paste(["a".repeat(600), "b".repeat(400)]);
  const get = vi.spyOn(objects, "get");

  const outcomes = [
    await openRevision(key, 1, actor),
    await restoreRevision(key, 1, actor),
    await revisePaste(key, { title: "New" }, actor),
  ];

  expect(outcomes.map(({ refused }) => refused)).toEqual(["busy", "busy", "busy"]);
  expect(hold.mock.calls.flat()).toEqual([1000, 1000, 1000]);
  expect(get).not.toHaveBeenCalled();
  await revisePaste(key, { files: [{ content: "smaller now" }] }, owner);
  expect(await largestRevisionBytes(owner.member.id)).toBe(1000);
});
