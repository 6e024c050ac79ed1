import AxeBuilder from "@axe-core/playwright";
import { editor, reader } from "./support/pages";
import { GUEST_MAX_BYTES, png, utf16 } from "./support/samples";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });
    test.beforeEach(({ page }) => page.goto("/"));

    test("a guest types two lines, gets a link and opens it", async ({ page, guest }) => {
      const form = editor(page);
      await form.text.pressSequentially("foo\nbar");

      const paste = await form.submit();
      await form.open.click();

      expect(await reader(page).texts()).toEqual(["foo\nbar"]);
      expect(await guest.raw(paste)).toServe("foo\nbar");
    });

    test("the options chosen are the paste's", async ({ page, guest }) => {
      const form = editor(page);
      await form.text.fill("hello 🚲 there");
      await form.title.fill("ø 🚲");
      await form.expires.selectOption({ label: "Never" });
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

    test("attached files keep their bytes", async ({ page, guest }) => {
      const files = [
        { name: "report.txt", mimeType: "text/plain", buffer: utf16("grüße\r\n") },
        { name: "я.log", mimeType: "text/plain", buffer: Buffer.from("a\r\nb") },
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
      await editor(page).setText(text);

      expect(await guest.raw(await editor(page).submit())).toServe(text);
    });

    test("too much text is refused by the limit's size, and kept", async ({ page }) => {
      const form = editor(page);
      const text = `${"x".repeat(1023)}\n`.repeat(513);
      await form.setText(text);

      await form.create.click();

      await expect(form.error).toContainText(/524,?288|512 K/);
      expect((await form.text.inputValue()) === text).toBe(true);
    });

    test("a refused attachment leaves the draft exactly as typed", async ({ page }) => {
      const form = editor(page);
      await form.text.fill("\nx = 1\n  &amp; </textarea>");
      await form.title.fill("My draft");
      await form.burn.check();
      await form.visibility.selectOption("public");
      await form.files.setInputFiles({ name: "dot.png", mimeType: "image/png", buffer: png });

      await form.create.click();

      await expect(form.error).toContainText(/PNG/i);
      await expect(form.text).toHaveValue("\nx = 1\n  &amp; </textarea>");
      await expect(form.title).toHaveValue("My draft");
      await expect(form.burn).toBeChecked();
      await expect(form.visibility).toHaveValue("public");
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

test("the form and a paste's page are accessible, and run under their own policy", async ({
  page,
  site,
}) => {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));

  await page.goto("/");
  await expect(editor(page).text).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await editor(page).text.fill("const answer = 42;");
  await editor(page).submit();
  await editor(page).open.click();
  await expect(reader(page).files).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(faults).toEqual([]);
});
