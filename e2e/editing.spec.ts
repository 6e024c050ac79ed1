import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { button, link, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

test("editing and saving twice changes only what was typed", async ({ page, site, guest }) => {
  const owner = await signedInOwner(page, site);
  const text = "\n#include <stdio.h>\n&amp; a%20b C:\\temp";
  const key = await owner.create({ content: text });
  const { expires_at } = await owner.details(key);
  const form = editor(page);
  await page.goto(`/${key}`);

  for (const expected of [`${text}!`, `${text}!!`]) {
    await link(page, "Edit").click();
    await form.text.press("ControlOrMeta+End");
    await form.text.press("!");
    await saveEdit(page, key);
    expect(await guest.raw({ key })).toServe(expected);
  }
  expect(await owner.details(key)).toMatchObject({ revision: 3, expires_at });
});

test("files that were left alone keep their bytes", async ({ page, site, guest }) => {
  await signedInOwner(page, site, "paid");
  const kept = {
    "dos.txt": Buffer.from("a\r\nb\r\n"),
    "wide.txt": Buffer.from("\uFEFFø\r\n", "utf16le"),
    "big.log": Buffer.alloc(10_400_000, "a line\r\n"),
  };
  const form = editor(page);
  await form.open();
  await form.fileName.fill("note.txt");
  await form.text.fill("before");
  await form.files.setInputFiles(
    Object.entries(kept).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })),
  );
  await expect(button(page, "Remove big.log")).toBeVisible();
  const { key } = await form.submit();

  await form.open(`/edit/${key}`);
  await form.text.fill("after");
  await saveEdit(page, key);

  expect(await guest.raw({ key })).toServe("after");
  for (const [name, bytes] of Object.entries(kept)) {
    expect(bytes.equals(await (await page.request.get(`/raw/${key}/${name}`)).body()), name).toBe(
      true,
    );
  }
});

test("a password is kept, changed and removed, and its text is never stored", async ({
  page,
  site,
  guest,
}) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "old", password: "first" });
  const form = editor(page);

  await form.open(`/edit/${key}`);
  await form.text.fill("guarded words");
  await expectNoAxeViolations(page);
  expect(await storedText(page)).not.toContain("guarded words");
  await saveEdit(page, key);
  expect(await guest.raw({ key })).toHaveStatus(401);
  expect(await guest.raw({ key }, withPassword("first"))).toServe("guarded words");

  await form.open(`/edit/${key}`);
  await form.password.fill("second");
  await saveEdit(page, key);
  expect(await guest.raw({ key }, withPassword("first"))).toHaveStatus(401);
  expect(await guest.raw({ key }, withPassword("second"))).toServe("guarded words");

  await form.open(`/edit/${key}`);
  await page.getByLabel("Remove password").check();
  await form.expires.selectOption("never");
  await form.title.fill("Open now");
  await saveEdit(page, key);
  expect((await guest.details({ key })).json).toMatchObject({
    title: "Open now",
    expires_at: null,
  });
});

test("a restored draft of an older revision still meets its conflict", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "start" });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await form.text.fill("my draft");
  await expect.poll(() => storedText(page)).toContain("my draft");
  await owner.revise(key, { content: "theirs" });

  await page.reload();
  await expect(form.text).toHaveValue("my draft");
  await button(page, "Save").click();

  await expect(form.error).toContainText("revision 2");
  await expectNoAxeViolations(page);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });
    const openEdit = (page, key) =>
      javaScriptEnabled ? editor(page).open(`/edit/${key}`) : page.goto(`/edit/${key}`);

    test("of two edits at once, neither text is lost", async ({ page, site, context }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "start" });
      const form = editor(page);
      await openEdit(page, key);
      await form.text.fill("mine");
      await owner.revise(key, { content: "theirs", visibility: "private" });

      await button(page, "Save").click();
      await expect(form.error).toContainText("changed meanwhile");
      await expect(form.text).toHaveValue("mine");
      const opening = context.waitForEvent("page");
      await link(page, /See the other edit/).click();
      await expect((await opening).getByRole("insertion")).toHaveText("+ theirs");
      await saveEdit(page, key, "Save mine on top");

      expect(await owner.raw(key)).toServe("mine");
      expect(await owner.details(key)).toMatchObject({ revision: 3, visibility: "private" });
    });

    test("an edit outlives its session", async ({ page, site, context }) => {
      const key = await (await signedInOwner(page, site)).create({ content: "start" });
      const form = editor(page);
      await openEdit(page, key);
      await form.text.fill("unsaved");
      await context.clearCookies();

      await button(page, "Save").click();

      await expect(form.error).toContainText("no longer signed in");
      await expect(form.text).toHaveValue("unsaved");
    });
  });
}
