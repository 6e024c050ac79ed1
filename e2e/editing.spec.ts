import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { button, link, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

async function destroyFirstRevision(page, key) {
  const tab = await page.context().newPage();
  await tab.goto(`/edit/${key}/history?revision=1`);
  await button(tab, "Destroy").click();
  await button(tab, "Destroy for good").click();
  await expect
    .poll(async () => (await tab.request.get(`/api/editor/${key}/1/0`)).status())
    .toBe(404);
  await tab.close();
}

test("editing and saving twice changes only what was typed", async ({ page, site, guest }) => {
  const owner = await signedInOwner(page, site);
  const text = "\n#include <stdio.h>\n&amp; a%20b C:\\temp";
  const key = await owner.create({ content: text });
  const { expires_at } = await owner.details(key);
  const form = editor(page);
  await page.goto(`/${key}`);

  for (const expected of [`${text}!`, `${text}!!`]) {
    await link(page, "Edit").click();
    await page.waitForURL(`/edit/${key}`);
    await form.ready();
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
  await expect(form.text).toHoldText("my draft");
  await button(page, "Save").click();

  await expect(form.error).toContainText("revision 2");
  await expectNoAxeViolations(page);
});

for (const [change, says] of [
  [{ title: "Theirs" }, "revision 2"],
  [{ visibility: "private" }, "now private"],
  [{ password: "word" }, "now has a password"],
  [{ burn_after_reading: true }, "now burns"],
] as const) {
  test(`a conflict that says "${says}" survives reloads, with its text`, async ({ page, site }) => {
    const owner = await signedInOwner(page, site);
    const key = await owner.create({ content: "1\n2\n3" });
    const form = editor(page);
    page.on("dialog", (dialog) => void dialog.accept());
    await form.open(`/edit/${key}`);
    await form.text.fill("mine\n2\n3");
    await owner.revise(key, { content: "1\n2\ntheirs", ...change });
    await button(page, "Save").click();
    await expect.poll(() => storedText(page)).toContain("changed meanwhile");

    for (let round = 0; round < 2; round++) {
      await page.reload();
      await expect(form.error).toContainText(says);
      await expect(form.text).toHoldText("mine\n2\n3");
      await expect(form.visibility).toHaveValue("visibility" in change ? "private" : "unlisted");
      await expect(form.burn).toBeChecked({ checked: "burn_after_reading" in change });
    }
    await form.text.fill("typed later\n2\n3");
    expect((await storedText(page)).includes("typed later")).toBe("title" in change);
    await saveEdit(page, key, "Save mine on top");

    expect(await owner.raw(key)).toServe("typed later\n2\ntheirs");
    expect((await owner.details(key)).burn_after_reading).toBe("burn_after_reading" in change);
    expect(await storedText(page)).not.toContain("draft:");
  });
}

test("a restored draft is announced with its settings, and can be given up", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "start", visibility: "public" });
  const form = editor(page);
  const notice = page.getByText("Your unsaved draft was restored");
  await form.open(`/edit/${key}`);
  await form.text.fill("oops");
  await form.visibility.selectOption("unlisted");
  await form.expires.selectOption("1h");
  await expect(notice).toHaveCount(0);

  await page.goto("/mine");
  await form.open(`/edit/${key}`);
  await expect(notice).toBeVisible();
  await expect(form.visibility).toHaveValue("unlisted");
  await expect(form.expires).toHaveValue("1h");
  await expectNoAxeViolations(page);

  await button(page, "Discard").click();
  await expect(form.text).toHoldText("start");
  await expect(form.visibility).toHaveValue("public");
  await expect.poll(() => storedText(page)).not.toContain("oops");

  await form.text.fill("oops again");
  await link(page, "Cancel").click();
  await page.waitForURL(`/${key}`);
  expect(await storedText(page)).not.toContain("oops");
  expect(await owner.details(key)).toMatchObject({ revision: 1 });
});

test("the draft of an edit outlives its paste", async ({ page, site, guest }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "start" });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await form.text.fill("my draft");
  await expect.poll(() => storedText(page)).toContain("my draft");
  await owner.visitor.send("DELETE", `/api/v1/pastes/${key}`, owner.token);

  await page.reload();
  await button(page, "Open it as a new paste").click();

  await expect(form.text).toHoldText("my draft");
  expect(await guest.raw(await form.submit())).toServe("my draft");
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("of two edits at once, neither text is lost", async ({ page, site, context }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "start" });
      const form = editor(page);
      await form.open(`/edit/${key}`);
      await form.text.fill("mine");
      await owner.revise(key, { content: "theirs", visibility: "private" });

      await button(page, "Save").click();
      await expect(form.error).toContainText("changed meanwhile");
      await expect(form.text).toHoldText("mine");
      const opening = context.waitForEvent("page");
      await link(page, /See the other edit/).click();
      await expect((await opening).getByRole("insertion")).toHaveText("+theirs");
      await button(page, "Save mine on top").click();
      expect(await owner.raw(key)).toServe("theirs");
      const clash = page.getByRole("group", { name: "You both changed the text at line 1" });
      await clash.getByLabel("Keep mine").check();
      await saveEdit(page, key, "Save mine on top");

      expect(await owner.raw(key)).toServe("mine");
      expect(await owner.details(key)).toMatchObject({ revision: 3, visibility: "private" });
    });

    test("saving on top does not bring back a destroyed secret", async ({ page, site }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "first\nthe word is swordfish\n" });
      const form = editor(page);
      await form.open(`/edit/${key}`);
      await owner.revise(key, { content: "first\n" });
      await destroyFirstRevision(page, key);

      await form.title.fill("Retitled");
      await button(page, "Save").click();
      await saveEdit(page, key, "Save mine on top");

      expect(await owner.raw(key)).toServe("first\n");
      expect(await owner.details(key)).toMatchObject({ title: "Retitled" });
    });

    test("saving again after a lost answer adds no revision", async ({ page, site }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "start" });
      const form = editor(page);
      await form.open(`/edit/${key}`);
      await form.text.fill("mine");
      await form.expires.selectOption("1h");
      // The answer that the page gets is that to a second copy of its request.
      await page.route(`**/${key}`, async (route) => {
        if (route.request().method() === "POST") await route.fetch({ maxRedirects: 0 });
        await route.continue();
      });

      await saveEdit(page, key);

      expect(await owner.raw(key)).toServe("mine");
      expect(await owner.details(key)).toMatchObject({ revision: 2 });
    });

    test("an edit outlives its session", async ({ page, site, context }) => {
      const key = await (await signedInOwner(page, site)).create({ content: "start" });
      const form = editor(page);
      await form.open(`/edit/${key}`);
      await form.text.fill("unsaved");
      await context.clearCookies();

      await button(page, "Save").click();

      await expect(form.error).toContainText("no longer signed in");
      await expect(form.text).toHoldText("unsaved");
    });
  });
}
