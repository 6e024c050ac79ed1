import type { Page } from "@playwright/test";
import { editor } from "./support/editor-page";
import { reader } from "./support/pages";
import { GUEST_MAX_BYTES, png, utf16 } from "./support/samples";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled, permissions: ["clipboard-read", "clipboard-write"] });
    test.beforeEach(({ page }) => editor(page).open());
    const enterLong = (page: Page, text: string) =>
      javaScriptEnabled ? editor(page).paste(text) : editor(page).setText(text);

    test("a guest types two lines, gets a link and opens it", async ({ page, guest }) => {
      const form = editor(page);
      await form.text.pressSequentially("foo\nbar");

      const paste = await form.submit();
      await page.goto(`/${paste.key}`);

      expect(await reader(page).texts()).toEqual(["foo\nbar"]);
      expect(await guest.raw(paste)).toServe("foo\nbar");
    });

    test("the options chosen are the paste's", async ({ page, guest }) => {
      const form = editor(page);
      await form.text.fill("hello 🚲 there");
      await form.title.fill("ø 🚲");
      await form.expires.selectOption("never");
      await form.visibility.selectOption("public");
      await form.language.selectOption("go");
      await form.password.fill("sesame ");

      const paste = await form.submit();

      expect((await guest.reveal(paste, withPassword("sesame "))).json).toMatchObject({
        title: "ø 🚲",
        expires_at: null,
        visibility: "public",
        password_protected: true,
        files: [{ language: "go", content: "hello 🚲 there" }],
      });
    });

    test("attached files keep their bytes, an empty one too", async ({ page, guest }) => {
      const files = [
        { name: "report.txt", mimeType: "text/plain", buffer: utf16("grüße\r\n") },
        { name: "я.log", mimeType: "text/plain", buffer: Buffer.from("a\r\nb") },
        { name: "__init__.py", mimeType: "text/plain", buffer: Buffer.alloc(0) },
      ];
      await editor(page).files.setInputFiles(files);

      const { key } = await editor(page).submit();

      for (const { name, buffer } of files)
        expect(await guest.get(`/raw/${key}/${name}`)).toServe(buffer);
    });

    test("text at the limit passes, though a form doubles each line break", async ({
      page,
      guest,
    }) => {
      const text = `${"x".repeat(127)}\n`.repeat(GUEST_MAX_BYTES / 128);
      await enterLong(page, text);

      expect(await guest.raw(await editor(page).submit())).toServe(text);
    });

    test("too much text is refused by the limit's size, and kept", async ({ page }) => {
      const form = editor(page);
      const text = `${"x".repeat(1023)}\n`.repeat(513);
      await enterLong(page, text);

      await form.create.click();

      await expect(form.error).toContainText(/524,?288|512 K/);
      await expect(page.getByText("513 KB of 512 KB")).toBeVisible();
      if (!javaScriptEnabled) expect((await form.text.inputValue()) === text).toBe(true);
    });

    test("a refused attachment leaves the draft exactly as typed", async ({ page }) => {
      const form = editor(page);
      await form.text.fill("\nx = 1\n  &amp; </textarea>");
      await form.title.fill("My draft");
      await form.burn.check();
      await form.visibility.selectOption("public");
      await form.files.setInputFiles({ name: "dot.png", mimeType: "image/png", buffer: png });

      if (!javaScriptEnabled) await form.create.click();

      await expect(form.error).toContainText(/PNG/i);
      await expect(form.text).toHoldText("\nx = 1\n  &amp; </textarea>");
      await expect(form.title).toHaveValue("My draft");
      await expect(form.burn).toBeChecked();
      await expect(form.visibility).toHaveValue("public");
    });

    test("a fork of a fork is unchanged", async ({ page, guest }) => {
      const content = "\nx = 1\n  #include <stdio.h> &amp; a%20b C:\\temp </textarea>";
      let { key } = await guest.create({ title: "ø", files: [{ name: "a.c", content }] });

      for (let round = 0; round < 2; round++) {
        await page.goto(`/?fork=${key}`);
        await expect(editor(page).text).toHoldText(content);
        ({ key } = await editor(page).submit());
      }

      expect((await guest.reveal({ key })).json).toMatchObject({
        title: "ø",
        files: [{ name: "a.c", language: "c", content }],
      });
    });

    test("a fork keeps a large file, which needs scripts to be typed in", async ({
      page,
      guest,
    }) => {
      const large = "a line\r\n".repeat(40_000);
      const files = [
        { name: "big #1.log", content: large },
        { name: "notes", content: "before" },
      ];
      const link = `/?fork=${(await guest.create({ files })).key}`;
      await editor(page).open(link);
      await expect(editor(page).boxes).toHaveCount(javaScriptEnabled ? 2 : 1);
      await editor(page).boxes.last().fill("after");

      const fork = await editor(page).submit();

      expect(await guest.raw(fork)).toServe(large);
      expect(await guest.get(`/raw/${fork.key}/notes`)).toServe("after");
    });

    test("a fork link neither burns nor shows a protected paste", async ({ page, guest }) => {
      const paste = await guest.create({ content: "read me once", burn_after_reading: true });

      await page.goto(`/?fork=${paste.key}`);

      await expect(page.getByText("This paste is protected")).toBeVisible();
      expect(await page.content()).not.toContain("read me once");
      expect(await guest.reveal(paste)).toHaveStatus(200);
    });

    test("the author's own arrival does not burn a paste", async ({ page, guest }) => {
      const form = editor(page);
      await form.text.fill("read me once");
      await form.burn.check();

      const paste = await form.submit();
      await page.goto(`/${paste.key}`);

      await expect(reader(page).reveal).toBeVisible();
      expect((await guest.reveal(paste)).json.files).toMatchObject([{ content: "read me once" }]);
    });

    test("the author deletes what they just made", async ({ page, guest }) => {
      await editor(page).text.fill("a mistake");
      const paste = await editor(page).submit();

      await editor(page).deletePaste();

      await expect.poll(async () => (await guest.raw(paste)).status).toBe(404);
    });
  });
}
