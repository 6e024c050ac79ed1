import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { button, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

// Files are spelled a byte to a character.
const bytesOf = (latin1: string) => Buffer.from(latin1, "latin1");
const attached = (name: string, latin1: string) => ({
  name,
  mimeType: "text/plain",
  buffer: bytesOf(latin1),
});

// Assembled here, so that this file holds nothing that looks live.
const token = ["ghp", "q7Rt2Wm9Zk4B".repeat(3)].join("_");

/** With all that a text box forgets. */
const logOf = (steps: number): string =>
  Array.from(
    { length: steps },
    (_, step) => `step ${step} of the build has begun\r\n10%\r100%\n\0 caf\xc3\xa9 \xff\n`,
  ).join("");

async function typeAt(page: Page, place: "Home" | "End", typed: string): Promise<void> {
  await editor(page).text.press(`ControlOrMeta+${place}`);
  await page.keyboard.type(typed);
}

test("a secret is taken out of a log of 10 MB, and no other byte changes", async ({
  page,
  site,
}) => {
  test.slow();
  const owner = await signedInOwner(page, site, "paid");
  const half = logOf(93_000);
  const logWith = (value) => `\xef\xbb\xbf${half}using ${value}\r\n${half}done`;
  const content_base64 = bytesOf(logWith(token)).toString("base64");
  const key = await owner.create({ files: [{ name: "ci.log", content_base64, charset: "utf-8" }] });
  expect((await (await page.request.get(`/edit/${key}`)).body()).length).toBeLessThan(200_000);

  await editor(page).open(`/edit/${key}`);
  await typeAt(page, "End", "!");
  await button(page, "Save").click();
  await button(page, "Redact").click();
  await saveEdit(page, key, "Send redacted");

  expect(await owner.raw(key)).toServe(bytesOf(`${logWith("[REDACTED]")}!`));
});

test("a large file that is left alone is not sent back, so another edit of it stays", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "a line\r\n".repeat(30_000) });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await expect(form.text).toBeVisible();
  expect(await storedText(page)).not.toContain("a line");
  await owner.revise(key, { content: "theirs" });

  await form.title.fill("Retitled");
  await button(page, "Save").click();
  await saveEdit(page, key, "Save mine on top");

  expect(await owner.raw(key)).toServe("theirs");
});

test("the draft of a text too large for session storage comes back, until it is protected", async ({
  page,
  site,
}) => {
  test.slow();
  const owner = await signedInOwner(page, site, "paid");
  const log = "a line of a long log\r\n".repeat(280_000);
  const original = await owner.create({ content: log });
  const form = editor(page);
  const isStored = () =>
    page.evaluate(
      () =>
        /"typed"/.test(Object.values(sessionStorage).join()) &&
        !/"fallback"/.test(Object.values(sessionStorage).join()),
    );
  await form.open(`/?fork=${original}`);
  await typeAt(page, "Home", "first\n");
  await expect.poll(isStored).toBe(true);

  await page.keyboard.type("at the last moment\n");
  await page.reload();
  await expect(page.getByText("Your unsaved draft was restored")).toBeVisible();
  await form.visibility.selectOption("private");
  await expect.poll(async () => (await storedText(page)).length).toBeLessThan(100);

  const { key } = await form.submit();
  expect(await owner.raw(key)).toServe(`first\r\nat the last moment\r\n${log}`);
});

test("an edit whose stored text has gone says so, and does not drop the file", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const log = "a line\r\n".repeat(40_000);
  const key = await owner.create({ files: [{ name: "a.log", content: log }, { content: "b" }] });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await expect(form.boxes).toHaveCount(2);
  await typeAt(page, "Home", "lost");
  await expect.poll(() => storedText(page)).toContain("lost");
  await page.goto("/docs");
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase("offcut-drafts").onsuccess = resolve)),
  );

  await form.open(`/edit/${key}`);

  await expect(form.error).toContainText("The last changes to a.log were not stored");
  await expect(form.text).toHoldText(log.replaceAll("\r", ""));
});

test("a large file that cannot be fetched says so, and is still forked", async ({
  page,
  guest,
}) => {
  const log = bytesOf(logOf(4000));
  const { key } = await guest.upload(log);
  const form = editor(page);
  await page.route("**/raw/**", (route) => route.abort(), { times: 1 });

  await form.open(`/?fork=${key}`);

  await expect(form.error).toContainText("Could not load the text for typing");
  expect(await guest.raw(await form.submit())).toServe(log);
});

test("a large fork behind a gate is typed in, and stays in its charset or asks", async ({
  page,
  guest,
}) => {
  const log = "\xc4\xe0\r\n".repeat(50_000);
  const { key } = await guest.upload(bytesOf(log), "?burn=1&charset=windows-1251");
  const form = editor(page);
  await page.goto(`/${key}`);
  await button(page, "Reveal").click();
  await button(page, "More").click();
  await page.getByText("Fork").click();
  await form.ready();

  await typeAt(page, "End", "Нет\né");
  await form.create.click();
  await expect(form.error).toContainText("read as Cyrillic (Windows-1251), in which your changes");
  await form.text.press("Backspace");

  const raw = await guest.raw(await form.submit());
  expect(raw).toServe(bytesOf(`${log}\xcd\xe5\xf2\r\n`));
  expect(raw.headers["content-type"]).toContain("windows-1251");
});

test("an attachment can be edited, once its charset is known", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles(attached("a.txt", "caf\xe9\r\n"));

  await button(page, "Edit a.txt").click();
  await expect(form.error).toContainText("first choose its charset");
  await expectNoAxeViolations(page);
  await page.getByRole("combobox", { name: "Charset" }).selectOption("windows-1252");
  await button(page, "Edit a.txt").click();
  await typeAt(page, "End", "thé\n");

  await expect(page.getByText("11 bytes of")).toBeVisible();
  expect(await guest.raw(await form.submit())).toServe(bytesOf("caf\xe9\r\nth\xe9\r\n"));
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("an edit keeps line ends and stray bytes, and a large file as it is", async ({
    page,
    site,
  }) => {
    const owner = await signedInOwner(page, site);
    const texts = {
      "a.log": `\xef\xbb\xbf${logOf(1000).replaceAll("\0", "")}`,
      "b.log": logOf(4000),
      "c.log": "\xef\xbb\xbf\xef\xbb\xbfmarked twice",
    };
    const files = Object.entries(texts).map(([name, latin1]) => ({
      name,
      charset: "utf-8",
      content_base64: bytesOf(latin1).toString("base64"),
    }));
    const key = await owner.create({ files });
    const form = editor(page);
    await form.open(`/edit/${key}`);

    await form.setText(`typed\n${await form.text.inputValue()}`);
    await saveEdit(page, key);

    expect(await owner.raw(key)).toServe(bytesOf(texts["a.log"].replace("step", "typed\r\nstep")));
    for (const name of ["b.log", "c.log"])
      expect(await owner.visitor.get(`/raw/${key}/${name}`)).toServe(bytesOf(texts[name]));
  });
});
