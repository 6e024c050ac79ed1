import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { button, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

// "Да" and a line end in windows-1251, which windows-1252 reads as "Äà".
const CYRILLIC = Buffer.from([0xc4, 0xe0, 0x0d, 0x0a]);

const charset = (page) => page.getByRole("combobox", { name: "Charset", exact: true });

async function attachMisread(page, buffer = CYRILLIC) {
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await charset(page).selectOption("windows-1252");
  await expect(page.locator("pre")).toContainText("Äà");
  return form.submit();
}

test("an attachment keeps its chosen charset, in a fork too", async ({ page, guest }) => {
  const large = Buffer.concat(Array(4000).fill(CYRILLIC));
  const paste = await attachMisread(page, large);
  await editor(page).open(`/?fork=${paste.key}`);

  const raw = await guest.raw(await editor(page).submit());

  expect(raw).toServe(large);
  expect(raw.headers["content-type"]).toContain("windows-1252");
});

test("an edit shows another reading at once", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const { key } = await attachMisread(page);
  await editor(page).open(`/edit/${key}`);

  await charset(page).selectOption("windows-1251");

  await expect(editor(page).text).toHoldText("Да\n");
  await expectNoAxeViolations(page);
  await saveEdit(page, key);
  expect(await owner.raw(key)).toServe(CYRILLIC);
  expect((await owner.raw(key)).headers["content-type"]).toContain("windows-1251");
});

test("going through the charsets does not bring back a line that was removed", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  // A NUL keeps it out of the page, as a large file is.
  const kept = Buffer.from("\xc4\xe0\n\xcd\xe5\n\0\n", "latin1");
  const content_base64 = Buffer.concat([Buffer.from("S\n"), kept]).toString("base64");
  const key = await owner.create({ files: [{ content_base64, charset: "utf-8" }] });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  for (const press of ["ControlOrMeta+Home", "Delete", "Delete"]) await form.text.press(press);

  await charset(page).selectOption("utf-16le");
  await expect(form.error).toContainText("without losing your changes");
  await button(page, "Save").click();
  await expect(form.error).toHaveCount(2);
  await charset(page).selectOption("windows-1251");
  await saveEdit(page, key);

  expect(await owner.raw(key)).toServe(kept);
});

test("a paste of the largest size can be forked, though its text is larger as UTF-8", async ({
  page,
  guest,
}) => {
  const boxed = Buffer.alloc(100 * 1024, Buffer.from([0xc4, 0xe0, 0x20, 0xff]));
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles([
    { name: "a.txt", mimeType: "text/plain", buffer: boxed },
    { name: "b.txt", mimeType: "text/plain", buffer: Buffer.alloc(412 * 1024, "a line\n") },
  ]);
  await expect(button(page, "Remove b.txt")).toBeVisible();
  await form.open(`/?fork=${(await form.submit()).key}`);

  await expect(page.getByText("512 KB of 512 KB")).toBeVisible();
  expect(await guest.raw(await form.submit())).toServe(boxed);
});

test("a fork of a revealed paste keeps its bytes", async ({ page, guest }) => {
  const { key } = await guest.upload(CYRILLIC, "?burn=1&charset=windows-1251");
  await page.goto(`/${key}`);
  await button(page, "Reveal").click();
  await button(page, "More").click();
  await page.getByText("Fork").click();

  await expect(charset(page)).toHaveValue("windows-1251");
  await expect(editor(page).text).toHoldText("Да\n");
  expect(await guest.raw(await editor(page).submit())).toServe(CYRILLIC);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    async function fork(page, guest) {
      const paste = await guest.upload(CYRILLIC, "?charset=windows-1252");
      await editor(page).open(`/?fork=${paste.key}`);
      return paste;
    }

    test("an untouched fork keeps its bytes, even once its original has gone", async ({
      page,
      guest,
    }) => {
      await guest.delete(await fork(page, guest));

      const raw = await guest.raw(await editor(page).submit());

      expect(raw).toServe(CYRILLIC);
      expect(raw.headers["content-type"]).toContain("windows-1252");
    });

    test("a changed fork is not saved as a misreading", async ({ page, guest }) => {
      const form = editor(page);
      const convert = page.getByLabel("Save my changes as UTF-8");
      await fork(page, guest);
      await form.text.press("ControlOrMeta+End");
      await page.keyboard.insertText("typed 好");
      await form.create.click();
      await expect(form.error).toContainText("was read as Western (Windows-1252)");

      await convert.check();
      await charset(page).selectOption("windows-1251");
      await button(page, "Create").click();
      await expect(form.error).toContainText("was read as Cyrillic (Windows-1251)");
      await expect(form.text).toHoldText("Да\ntyped 好");

      await convert.check();
      expect(await guest.raw(await form.submit())).toServe("Да\r\ntyped 好");
    });
  });
}
