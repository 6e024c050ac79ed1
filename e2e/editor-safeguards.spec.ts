import type { Page } from "@playwright/test";
import { editor, storedText } from "./support/editor-page";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const button = (page: Page, name: string) => page.getByRole("button", { name });
const attached = (name: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(name) });

/** Agrees to leave each time that the browser asks, and lists the questions. */
function questions(page: Page) {
  const asked: string[] = [];
  page.on("dialog", (dialog) => void (asked.push(dialog.type()), dialog.accept()));
  return asked;
}

test("leaving asks only while the draft is neither stored nor saved", async ({ page }) => {
  const [form, asked] = [editor(page), questions(page)];
  await form.open();
  await page.keyboard.type("draft");
  await expect.poll(() => storedText(page)).toContain("draft");
  await form.open();
  await expect(form.text).toHoldText("draft");
  expect(asked).toEqual([]);

  await form.burn.check();
  await form.open();
  expect(asked).toEqual(["beforeunload"]);

  await form.text.fill("saved");
  await form.burn.check();
  await form.burn.uncheck();
  await form.submit();
  expect(asked).toHaveLength(1);
});

test("leaving asks when storage has failed", async ({ page }) => {
  const [form, asked] = [editor(page), questions(page)];
  await form.open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("Full");
    };
  });
  await page.keyboard.type("draft");
  await expect(form.error).toContainText("could not store");

  await page.reload();

  expect(asked).toEqual(["beforeunload"]);
});

test("leaving an untouched fork of a revealed paste asks", async ({ page, guest }) => {
  const { key } = await guest.create({ content: "only copy", burn_after_reading: true });
  await page.goto(`/${key}`);
  await button(page, "Reveal").click();
  await button(page, "More").click();
  await page.getByText("Fork").click();
  await expect(editor(page).text).toHoldText("only copy");
  const asked = questions(page);

  await page.reload();

  expect(asked).toEqual(["beforeunload"]);
});

test("clearing the password does not store the text", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.password.fill("mistyped");
  await form.text.fill("secret");

  await form.password.clear();
  await form.text.fill("secret text");

  await expect(page.getByText("11 bytes of")).toBeVisible();
  expect(await storedText(page)).not.toContain("secret");
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("Enter in the title or a file name does not save", async ({ page, guest }) => {
      const form = editor(page);
      await form.open();
      await form.text.fill("secret");

      for (const field of [form.title, form.fileName]) {
        await field.press("Enter");
        await expect(javaScriptEnabled ? form.text : field).toBeFocused();
      }
      await form.burn.check();

      expect((await guest.reveal(await form.submit())).json).toMatchObject({
        burn_after_reading: true,
        files: [{ content: "secret" }],
      });
    });
  });
}

test("fields take no change while sending, and a failure returns the focus", async ({ page }) => {
  const form = editor(page);
  let fail = () => {};
  const failed = new Promise<void>((resolve) => (fail = resolve));
  await page.route("/api/editor", (route) => failed.then(() => route.abort()));
  await form.open();
  await form.text.fill("sent");
  const tick = (await form.burn.boundingBox())!;

  await page.keyboard.press("Control+Enter");
  await expect(page.locator("[data-box]")).not.toBeFocused();
  await page.keyboard.type("late");
  await page.mouse.click(tick.x + 5, tick.y + 5);
  fail();

  await expect(form.text).toBeFocused();
  await expect(form.text).toHoldText("sent");
  await expect(form.burn).not.toBeChecked();
});

test("Undo takes the focus, and puts back every removed file", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles([attached("a.txt"), attached("b.txt")]);
  await button(page, "Remove b.txt").click();
  await button(page, "Remove a.txt").click();
  await expect(button(page, "Undo")).toBeFocused();

  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");

  await expect(form.addFile).toBeFocused();
  const { files } = (await guest.reveal(await form.submit())).json;
  expect(files).toMatchObject([{ content: "a.txt" }, { content: "b.txt" }]);
});

test("a remembered language yields to an extension, and a chosen one does not", async ({
  page,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("print(1)");
  await form.language.selectOption("python");
  await form.submit();
  await form.open();

  await form.fileName.fill("README");
  await expect(form.language).toHaveValue("python");
  await form.fileName.fill("README.md");
  await expect(form.language).toHaveValue("auto");

  await form.language.selectOption("go");
  await form.fileName.fill("notes.md");
  await expect(form.language).toHaveValue("go");
});

test("at 320 px a file name and the options have room", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles(attached("photo-import.log"));
  await expect(form.fileName).toHaveValue("photo-import.log");

  for (const field of [form.fileName, form.expires, form.visibility, form.password])
    expect((await field.boundingBox())?.width).toBeGreaterThan(240);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("choosing a password says whom it keeps out", async ({ page }) => {
  const form = editor(page);
  const note = page.getByText("operator, who holds the keys");
  await form.open();
  await expect(note).toBeHidden();

  await form.password.fill("word");

  await expect(note).toBeVisible();
  await expect(note).toContainText("only while it is reported or flagged");
});
