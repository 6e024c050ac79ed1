import { expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { newKey } from "./key";
import { openPaste } from "./open";

vi.mock("./key", { spy: true });

const platform = await startTestPlatform();

const guest = { network: "192.0.2.1" };
const paste = (content, more) =>
  createPaste(
    {
      files: [{ content }],
      visibility: "unlisted",
      ttlSeconds: 60,
      burnAfterReading: false,
      ...more,
    },
    guest,
  );
const read = async (key, options) =>
  (await openPaste(key, guest, options)).files[0].bytes.toString();

test("when the key generator repeats itself, both pastes stay intact", async () => {
  const first = await paste("first");
  newKey.mockReturnValueOnce(first.key);
  const second = await paste("second");

  expect(newKey).toHaveBeenCalledTimes(3);
  expect([await read(first.key), await read(second.key)]).toEqual(["first", "second"]);
});

test("a new paste is due for scanning", async () => {
  const { key } = await paste("text");
  const revisions = await platform.db.revision.findMany({ where: { pasteKey: key } });
  expect(revisions).toEqual([expect.objectContaining({ number: 1, scanDueAt: expect.any(Date) })]);
});

test("a burned paste leaves a marker with no key, text or title, for 30 days", async () => {
  const { key } = await paste("once", {
    burnAfterReading: true,
    title: "Secret",
    ttlSeconds: null,
  });
  expect(await read(key, { intent: "reveal" })).toBe("once");

  const row = await platform.db.paste.findUnique({ where: { key }, include: { revisions: true } });
  expect(row).toMatchObject({ state: "burned", title: null, wrappedKey: null, revisions: [] });
  expect((row.expiresAt - Date.now()) / 86_400_000).toBeCloseTo(30);
});
