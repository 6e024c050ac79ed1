import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { withObject } from "./support/damage";
import { editor, storedText } from "./support/editor-page";
import {
  ageFileOf,
  asFiles,
  createEncrypted,
  filesIn,
  newSecret,
  proving,
} from "./support/encrypted";
import { button, link, saveEdit, signedInOwner } from "./support/owner-pages";
import { pngOf } from "./support/picture-samples";
import type { Site } from "./support/site";
import { expect, test } from "./support/test";

type Files = Record<string, string | Buffer>;

/** An encrypted paste of the member who is signed in on `page`. */
async function ownPaste(page: Page, site: Site, files: Files, fields?: object) {
  const owner = await signedInOwner(page, site);
  const paste = await createEncrypted(owner.visitor, owner.member, files, fields);
  const { key, secret } = paste;
  const ageFile = async () => (await owner.raw(key)).bytes;
  return {
    ...paste,
    owner,
    ageFile,
    editPath: `/edit/${key}#k=${secret}`,
    details: () => owner.details(key),
    files: async () => filesIn(await ageFile(), secret),
    text: async (name = "note.txt") => String(filesIn(await ageFile(), secret)[name]),

    async elsewhere(changed: Files): Promise<void> {
      const body = JSON.stringify({ files: asFiles(ageFileOf(changed, secret)) });
      const headers = { ...owner.token, ...proving(secret) };
      expect(
        await owner.visitor.send("PATCH", `/api/v1/pastes/${key}`, headers, body),
      ).toHaveStatus(200);
    },
  };
}

/** Every address, header and body that the page sends from now on. */
async function recordRequests(page: Page): Promise<() => string> {
  const sent: string[] = [];
  await page.route("**", (route) => {
    const request = route.request();
    sent.push(request.url(), JSON.stringify(request.headers()), request.postData() ?? "");
    return route.fallback();
  });
  return () => sent.join("\n");
}

async function openEditor(page: Page, path: string) {
  const form = editor(page);
  await page.goto(path);
  await form.title.waitFor();
  await form.ready();
  return form;
}

const keyBox = (page: Page) => page.getByRole("textbox", { name: /link/i });

test("an owner edits from the link, which goes on working, and the site learns nothing", async ({
  page,
  site,
}) => {
  const latin1 = Buffer.from("café au lait\r\nswordfish\r\n", "latin1");
  const labels = { title: "Old title", files: [{ path: "menu.txt", charset: "windows-1252" }] };
  const others = { "odd.txt": "\uFEFFa\rb\r\n", "dot.png": pngOf(2, 2) };
  const paste = await ownPaste(page, site, {
    "menu.txt": latin1,
    ...others,
    ".offcut.json": JSON.stringify(labels),
  });
  const sent = await recordRequests(page);
  const form = editor(page);

  await page.goto(paste.path);
  await link(page, "Edit").first().click();
  await expect(form.title).toHaveValue("Old title");
  await form.ready();
  await expect(link(page, "Cancel")).toHaveAttribute("href", paste.path);
  await expect(form.visibility.getByRole("option", { name: "Public" })).toHaveCount(0);
  await form.boxes.first().fill("café au lait\nmarlin brûlé\n");
  await form.title.fill("Dinner plans");
  await page.evaluate(() => (location.hash = ""));
  expect(await storedText(page)).not.toMatch(/marlin|Dinner|menu\.txt/);
  const warned = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await warned).dismiss();
  await saveEdit(page, paste.key);

  await expect(page).toHaveURL(paste.path);
  await expect(page.getByRole("heading", { name: "Dinner plans" })).toBeVisible();
  expect(await paste.files()).toMatchObject({
    "menu.txt": Buffer.from("café au lait\r\nmarlin brûlé\r\n", "latin1"),
    "odd.txt": Buffer.from(others["odd.txt"]),
    "dot.png": others["dot.png"],
  });
  expect(await paste.details()).toMatchObject({ revision: 2, title: null });
  expect(sent()).not.toMatch(
    new RegExp(`swordfish|marlin|Dinner|Old title|menu\\.txt|${paste.secret}`),
  );
});

test("a change of options sends no new age file, and editing uses no reading", async ({
  page,
  site,
}) => {
  const gates = { password: "open sesame", max_views: 1 };
  const paste = await ownPaste(page, site, { "note.txt": "first", "dot.png": pngOf(2, 2) }, gates);
  const before = await paste.ageFile();
  const form = await openEditor(page, paste.editPath);

  await form.boxes.first().fill("a slip");
  await form.boxes.first().fill("first");
  await form.expires.selectOption("1h");
  await saveEdit(page, paste.key);

  expect(await paste.ageFile()).toEqual(before);
  expect(await paste.details()).toMatchObject({ revision: 2, edited_at: null, views_left: 1 });
});

test("without the right key the page says so, and opens once the link is pasted", async ({
  page,
  site,
}) => {
  const paste = await ownPaste(page, site, { "note.txt": "first" });
  const sent = await recordRequests(page);
  const form = editor(page);

  for (const [fragment, words] of [
    ["", "lacks its key"],
    [`#k=${paste.secret.slice(0, 30)}`, "cut short"],
    [`#k=${newSecret()}`, "does not open this paste"],
  ]) {
    await page.goto(`/edit/${paste.key}${fragment}`);
    await expect(page.getByRole("main")).toContainText(words);
    await expect(form.expires).toBeVisible();
    await expect(form.text.or(form.title).or(form.files)).toHaveCount(0);
  }
  await expectNoAxeViolations(page);
  await form.visibility.selectOption("private");
  await form.password.fill("open sesame");
  await keyBox(page).fill(site.url + paste.path);
  await page.keyboard.press("Enter");

  await expect(form.text).toHoldText("first");
  await expect(form.visibility).toHaveValue("private");
  await expect(form.password).toHaveValue("open sesame");
  await form.text.fill("second");
  await saveEdit(page, paste.key);
  expect(await paste.details()).toMatchObject({ visibility: "private" });
  expect(await paste.text()).toBe("second");
  expect(sent()).not.toContain(paste.secret);
});

test("a save that waits for its script can be stopped, and tried again", async ({ page, site }) => {
  const paste = await ownPaste(page, site, { "note.txt": "first" });
  let loads = 0;
  // The first decrypts. The second is never answered.
  await page.route("**/*encryption*.js", (route) => (++loads === 2 ? undefined : route.fallback()));
  const form = await openEditor(page, paste.editPath);
  await form.text.fill("second");

  await button(page, "Save").click();
  await button(page, "Stop sending").click();

  await expect(form.error).toHaveText("Sending was stopped.");
  await saveEdit(page, paste.key);
  expect(await paste.text()).toBe("second");
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a leaked link is shut without its key, and another edit's text stays", async ({
      page,
      site,
      context,
    }) => {
      const paste = await ownPaste(page, site, { "note.txt": "first" });
      const form = editor(page);
      const plainFields = form.text.or(form.title).or(form.files);
      await form.open(`/edit/${paste.key}`);
      await paste.elsewhere({ "note.txt": "theirs" });
      await form.visibility.selectOption("private");
      await form.tags.fill("leaked");

      const cookies = await context.cookies();
      await context.clearCookies();
      await button(page, "Save").click();
      await expect(page.getByRole("main")).toContainText("no longer signed in");
      await expect(plainFields).toHaveCount(0);
      await context.addCookies(cookies);
      await button(page, "Save").click();
      await expect(page.getByRole("main")).toContainText("changed meanwhile");
      await expect(plainFields).toHaveCount(0);
      await saveEdit(page, paste.key, "Save mine on top");

      expect(await paste.details()).toMatchObject({
        revision: 3,
        visibility: "private",
        tags: ["leaked"],
      });
      expect(await paste.text()).toBe("theirs");
    });

    test("without the key, the history restores, downloads and destroys, and shows no text", async ({
      page,
      site,
    }) => {
      const paste = await ownPaste(page, site, { "note.txt": "first" });
      const first = await paste.ageFile();
      await paste.elsewhere({ "note.txt": "second" });
      const revisions = page.getByRole("navigation", { name: "Revisions" }).getByRole("link");

      await page.goto(`/edit/${paste.key}/history?revision=1`);
      await expect(page.getByRole("main")).toContainText("cannot compare what it cannot read");
      expect(await page.content()).not.toContain("age-encryption.org");
      const file = await page.request.get(
        String(await link(page, "Download Encrypted file").getAttribute("href")),
      );
      expect(await file.body()).toEqual(first);
      expect(file.headers()["content-disposition"]).toContain(`${paste.key}-1.age`);
      await button(page, "Restore").click();
      await expect(revisions).toHaveCount(3);
      expect(await paste.text()).toBe("first");

      await paste.elsewhere({ "note.txt": "first" });
      await page.goto(`/edit/${paste.key}/history?revision=1`);
      await button(page, "Destroy").click();
      await button(page, "Destroy for good").click();
      await expect(revisions).toHaveText([/Revision 4/, /Revision 2/]);
      await expect(page.getByRole("main")).toContainText(
        "Any other revision may hold the same text",
      );
    });
  });
}

test("a form that was tampered with replaces no age file", async ({ page, site }) => {
  const paste = await ownPaste(page, site, { "note.txt": "first" });
  await editor(page).open(`/edit/${paste.key}`);
  const fields = await page
    .locator("form:has([name=editing])")
    .evaluate((form: HTMLFormElement) =>
      Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])),
    );
  const attached = (buffer: Buffer) => ({ file: { name: "a", mimeType: "text/plain", buffer } });
  const proof = proving(paste.secret);

  for (const [more, headers, status] of [
    [{ text: "plain" }, proof, 400],
    [{ title: "Plain" }, proof, 400],
    [attached(Buffer.from("plain")), proof, 400],
    [attached(ageFileOf({ a: "forged" }, newSecret())), {}, 403],
  ] as const) {
    const reply = await page.request.post(`/api/editor/${paste.key}`, {
      headers: { "x-offcut-editor": "1", ...headers },
      multipart: { ...fields, ...more },
    });
    expect(reply.status()).toBe(status);
  }

  expect(await paste.details()).toMatchObject({ revision: 1 });
});

for (const [last, revision] of [
  ["mine", 2],
  ["changed since", 3],
  ["first", 3],
] as const) {
  test(`after a lost answer, saving “${last}” leaves revision ${revision}`, async ({
    page,
    site,
  }) => {
    const paste = await ownPaste(page, site, { "note.txt": "first" });
    const form = await openEditor(page, paste.editPath);
    await form.text.fill("mine");
    await page.evaluate(() => {
      const { send } = XMLHttpRequest.prototype;
      XMLHttpRequest.prototype.send = function (body) {
        XMLHttpRequest.prototype.send = send;
        Object.defineProperty(this, "status", { value: 0 });
        send.call(this, body);
      };
    });
    await button(page, "Save").click();
    await expect(form.error).toContainText("connection");
    expect(await paste.text()).toBe("mine");

    await form.text.fill(last);
    await saveEdit(page, paste.key);

    expect(await paste.text()).toBe(last);
    expect(await paste.details()).toMatchObject({ revision });
  });
}

test("two edits at once are merged in the browser, and a clash is asked about", async ({
  page,
  site,
  context,
}) => {
  const lines = (first: string, middle: string, last: string) =>
    `${first}\n2\n3\n${middle}\n5\n6\n${last}\n`;
  const paste = await ownPaste(page, site, { "note.txt": lines("one", "four", "swordfish") });
  const sent = await recordRequests(page);
  const form = await openEditor(page, paste.editPath);
  await form.text.fill(lines("my one", "four", "swordfish"));
  await form.title.fill("My title");
  await paste.elsewhere({ "note.txt": lines("one", "their four", "gone"), "added.txt": "added" });

  await button(page, "Save").click();
  await expect(form.error).toContainText("the other edit stays");
  const opening = context.waitForEvent("page");
  await link(page, /See the other edit/).click();
  await expect((await opening).getByRole("insertion").first()).toHaveText("+their four");
  await form.text.fill(lines("my one", "my four", "swordfish"));
  await button(page, "Save mine on top").click();
  const clash = page.getByRole("group", { name: "You both changed note.txt at line 4" });
  await clash.getByLabel("Keep the other").check();
  expect(await paste.details()).toMatchObject({ revision: 2 });

  await paste.elsewhere({ "note.txt": lines("one", "their four", "gone"), "added.txt": "again" });
  await button(page, "Save mine on top").click();
  await expect(form.error).toContainText("now at revision 3");
  await clash.getByLabel("Keep mine").check();
  await saveEdit(page, paste.key, "Save mine on top");

  expect(await paste.text()).toBe(lines("my one", "my four", "gone"));
  expect(await paste.text("added.txt")).toBe("again");
  expect(await paste.text(".offcut.json")).toContain("My title");
  expect(sent()).not.toMatch(/swordfish|four|note\.txt|My title/);
});

test("with the key, the history compares revisions, and every step keeps the key", async ({
  page,
  site,
}) => {
  const log = Array.from({ length: 20_000 }, (_, n) => `line ${n + 1} of the log\n`).join("");
  const paste = await ownPaste(page, site, { "note.txt": log });
  const edited = `${log.replace("line 5 of", "<b>row</b> 5 of")}the end\n`;
  await paste.elsewhere({ "note.txt": edited });
  const sent = await recordRequests(page);
  const revisions = page.getByRole("navigation", { name: "Revisions" }).getByRole("link");

  await page.goto(paste.path);
  await button(page, "Manage").click();
  await link(page, "History").click();
  await expect(page.getByRole("insertion")).toHaveText(["+<b>row</b> 5 of the log", "+the end"]);
  await expectNoAxeViolations(page);
  const downloading = page.waitForEvent("download");
  await button(page, "Download note.txt").click();
  expect(await readFile(await (await downloading).path(), "utf8")).toBe(edited);

  await link(page, /Revision 1/).click();
  await expect(page.getByText("The earliest revision")).toBeVisible();
  await button(page, "Restore").click();
  await expect(page.getByRole("insertion")).toHaveText("+line 5 of the log");
  await link(page, /Revision 2/).click();
  await expect(page.getByText("Changes since revision 1")).toBeVisible();
  await button(page, "Destroy").click();
  await button(page, "Destroy for good").click();
  await expect(revisions).toHaveText([/Revision 3/, /Revision 1/]);
  await expect(page.getByText("The text is the same")).toBeVisible();
  await expect(link(page, "an encrypted paste")).toHaveAttribute("href", paste.path);
  expect(sent()).not.toContain(paste.secret);
});

test("a damaged paste gets new text under its own key, and none once encryption is off", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const paste = await withObject(site.storage, () => ownPaste(page, site, { "note.txt": "first" }));
  await paste.lose();

  const form = await openEditor(page, `${site.url}/edit/${paste.key}#k=${newSecret()}`);
  await expect(form.error).toContainText("damaged on the server");
  await form.text.fill("under another key");
  await button(page, "Save").click();
  await expect(form.error.last()).toContainText("with the key in its link");
  page.on("dialog", (dialog) => void dialog.accept());
  await page.goto("about:blank");
  await openEditor(page, site.url + paste.editPath);
  await form.text.fill("mended");
  await saveEdit(page, paste.key);
  expect(await paste.text("paste.txt")).toBe("mended");

  await site.stop();
  await site.start({ ENCRYPTION: "off" });
  await form.open(site.url + paste.editPath);
  await expect(form.error).toContainText("takes no encrypted pastes");
  await expect(form.text).toHaveCount(0);
  await form.visibility.selectOption("private");
  await saveEdit(page, paste.key);
  await expect(page).toHaveURL(site.url + paste.path);
  expect(await paste.details()).toMatchObject({ visibility: "private" });
});
