import { expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { inspectPaste, openPaste } from "./open";
import { DEFAULTS } from "./options";
import { revisePaste } from "./revise";

const platform = await startTestPlatform();

const guest = { network: "192.0.2.1" };
const owner = { ...guest, member: await platform.db.user.create({ data: { email: "a@b.test" } }) };

/** A paste of five readings, of which three are used. */
async function partlyRead() {
  const { key } = await createPaste({ ...DEFAULTS, files: [{ content: "a" }], maxViews: 5 }, owner);
  const paste = {
    read: () => openPaste(key, guest, { intent: "reveal" }),
    edit: (changes) => revisePaste(key, changes, owner),
    left: async () => (await inspectPaste(key, guest)).gate.viewsLeft,
  };
  for (let count = 0; count < 3; count++) await paste.read();
  return paste;
}

test.each([
  [[{ content: "mended" }], 2],
  [[{ content: "mended", maxViews: 5 }], 2],
  [[{ maxViews: 9 }], 6],
  [[{ maxViews: 4 }], 1],
  [[{ maxViews: 1 }], 1],
  [[{ burnAfterReading: true }], 1],
  [[{ burnAfterReading: false }], undefined],
  [[{ maxViews: null }], undefined],
  [[{ maxViews: 1 }, { maxViews: 5 }], 2],
  [[{ maxViews: null }, { maxViews: 5 }], 2],
])("after the edits %j, the readings left are %s", async (edits, left) => {
  const paste = await partlyRead();
  for (const changes of edits) await paste.edit(changes);

  expect(await paste.left()).toBe(left);
  for (let count = 0; count < (left ?? 0); count++)
    expect((await paste.read()).usedReading).toBe(true);
  expect((await paste.read()).refused).toBe(left && "burned");
});

test.each([undefined, 1])("a repeat with base %s gives no reading back", async (baseRevision) => {
  const paste = await partlyRead();
  await paste.edit({ maxViews: 9, baseRevision });
  await paste.read();

  expect(await paste.edit({ maxViews: 9, baseRevision })).toMatchObject({ revision: 2 });
  expect(await paste.left()).toBe(5);
});

test("a limit that is used up is refused, even if that happens while it is saved", async () => {
  const paste = await partlyRead();
  expect((await paste.edit({ maxViews: 3 })).detail).toContain("used 3 readings");

  const { put } = platform.objects;
  vi.spyOn(platform.objects, "put").mockImplementationOnce(async (...object) => {
    await paste.read();
    return put(...object);
  });

  expect((await paste.edit({ content: "b", maxViews: 4 })).detail).toContain("used 4 readings");
  expect(await paste.left()).toBe(1);
});
