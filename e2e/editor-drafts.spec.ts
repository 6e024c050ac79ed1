import { editor, storedText } from "./support/editor-page";
import { expect, test } from "./support/test";

const attachment = { name: "a.log", mimeType: "text/plain", buffer: Buffer.from("attached\r\n") };

test("a draft survives a reload, and is cleared once saved", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("\ntyped");
  await form.files.setInputFiles(attachment);
  await expect.poll(() => storedText(page)).toContain("attached");

  await page.reload();
  await expect(form.text).toHoldText("\ntyped");
  const paste = await form.submit();

  expect(await guest.get(`/raw/${paste.key}/a.log`)).toServe(attachment.buffer);
  expect(await storedText(page)).not.toMatch(/typed|attached/);
  await page.goBack();
  await expect(form.text).toHoldText("");
});

for (const protection of ["burn", "password"]) {
  test(`choosing ${protection} takes the draft out of storage`, async ({ page }) => {
    const form = editor(page);
    await form.open();
    await form.title.fill("secret title");
    await form.text.fill("secret text");
    await form.files.setInputFiles(attachment);
    await expect.poll(() => storedText(page)).toContain("attached");

    await (protection === "burn" ? form.burn.check() : form.password.fill("secret word"));
    await expect.poll(() => storedText(page)).not.toMatch(/secret|attached/);

    const { key } = await form.submit();
    expect(await storedText(page)).toContain(key);
    expect(await storedText(page)).not.toMatch(/secret|attached|a\.log/);
  });
}

test("two tabs and a fork each keep their own draft", async ({ page, context, guest }) => {
  const [first, second] = [editor(page), editor(await context.newPage())];
  const { key } = await guest.create({ content: "original" });
  await first.open();
  await first.text.fill("first tab");
  await second.open();
  await second.text.fill("second tab");
  await second.submit();
  await first.open(`/?fork=${key}`);
  await first.text.fill("changed");
  await expect.poll(() => storedText(page)).toContain("changed");

  await first.open();
  await expect(first.text).toHoldText("first tab");
  await first.open(`/?fork=${key}`);
  await expect(first.text).toHoldText("changed");
});

test("the last expiry and language are remembered, and public is not", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("package main");
  await form.expires.selectOption("1h");
  await form.language.selectOption("go");
  await form.visibility.selectOption("public");
  await form.submit();

  await form.open();

  await expect(form.expires).toHaveValue("1h");
  await expect(form.language).toHaveValue("go");
  await expect(form.visibility).toHaveValue("unlisted");

  await form.text.fill("a draft with its own expiry");
  await form.expires.selectOption("never");
  await page.reload();
  await expect(form.expires).toHaveValue("never");
});

for (const start of ["an empty form", "a fork"]) {
  test(`what is typed into ${start} before its script arrives is kept`, async ({ page, guest }) => {
    const form = editor(page);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/*.js", (route) => released.then(() => route.continue()));
    const path = start === "a fork" ? `/?fork=${(await guest.create()).key}` : "/";
    await page.goto(path, { waitUntil: "commit" });
    await form.text.fill("early");
    await form.expires.selectOption("never");

    release();
    await expect(page.getByText("5 bytes of 512 KB")).toBeVisible();

    expect((await guest.reveal(await form.submit())).json).toMatchObject({
      expires_at: null,
      files: [{ content: "early" }],
    });
  });
}

test("the caret stays where it was put before the script arrived", async ({ page, guest }) => {
  const form = editor(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  const { key } = await guest.create({ content: "one\ntwo" });
  await page.goto(`/?fork=${key}`, { waitUntil: "commit" });
  await form.text.press("End");

  release();
  await form.ready();
  await page.keyboard.type("!");

  await expect(form.text).toHoldText("one!\ntwo");
});

test("a file attached before the script arrives is added once", async ({ page, guest }) => {
  const form = editor(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await form.files.setInputFiles(attachment);

  release();
  await expect(page.getByText("10 bytes of 512 KB")).toBeVisible();

  expect((await guest.reveal(await form.submit())).json.files).toMatchObject([{ name: "a.log" }]);
});

test("a fork's draft outlives its original, and leaves no language behind", async ({
  page,
  guest,
}) => {
  const files = [
    { name: "a.go", content: "package a" },
    { name: "dos.txt", content: "a\r\n" },
  ];
  const original = await guest.create({ files });
  const form = editor(page);
  await form.open(`/?fork=${original.key}`);
  await form.text.fill("package b");
  await expect.poll(() => storedText(page)).toContain("package b");
  await guest.delete(original);

  await page.reload();
  await expect(form.text).toHoldText("package b");
  const fork = await form.submit();

  expect(await guest.get(`/raw/${fork.key}/dos.txt`)).toServe("a\r\n");
  await form.open();
  await expect(form.language).toHaveValue("auto");
  await page.goto(`/?fork=${original.key}`);
  await expect(page.getByRole("heading", { name: "Nothing to fork" })).toBeVisible();
});

test("a fork of a revealed paste is never stored", async ({ page, guest }) => {
  const { key } = await guest.create({ content: "secret text", burn_after_reading: true });
  const form = editor(page);
  await page.goto(`/${key}`);
  await page.getByRole("button", { name: "Reveal" }).click();
  await page.getByRole("button", { name: "More" }).click();
  await page.getByText("Fork").click();
  await expect(form.text).toHoldText("secret text");

  await form.text.fill("secret text, changed");

  await expect(page.getByText("20 bytes of")).toBeVisible();
  expect(await storedText(page)).not.toContain("secret");
});
