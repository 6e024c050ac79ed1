import { expect, test } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { destroyRevision } from "./destroy-revision";
import { inspectPaste } from "./open";
import { DEFAULTS } from "./options";
import { revisePaste } from "./revise";

const { db } = await startTestPlatform();

const author = {
  network: "192.0.2.1",
  member: await db.user.create({ data: { email: "author@example.com" } }),
};

test("revisions by 0.1.0 are edits only where their text differs", async () => {
  const { key } = await createPaste({ ...DEFAULTS, files: [{ content: "one" }] }, author);
  const editedAt = async () => (await inspectPaste(key, author)).editedAt;
  async function reviseAsOfOld(changes) {
    const { revision } = await revisePaste(key, changes, author);
    const where = { pasteKey_number: { pasteKey: key, number: revision } };
    return (await db.revision.update({ where, data: { textAt: null } })).createdAt;
  }

  await reviseAsOfOld({ title: "A" });
  expect(await editedAt()).toBeNull();
  const written = await reviseAsOfOld({ content: "two" });
  await reviseAsOfOld({ title: "B" });
  expect(await editedAt()).toEqual(written);

  await revisePaste(key, { title: "C" }, author);
  for (const revision of [1, 3]) await destroyRevision(key, revision, author);
  expect(await editedAt()).toEqual(written);
});

test("files with the same text, sent back as they are, are no edit", async () => {
  const files = ["a.txt", "b.txt"].map((name) => ({ name, content: "same" }));
  const { key } = await createPaste({ ...DEFAULTS, files }, author);
  const revised = await revisePaste(key, { title: "A", files }, author);
  expect(revised).toMatchObject({ revision: 2, editedAt: null });
});
