import type { Page } from "@playwright/test";
import { findChromium } from "../scripts/testing/programs.js";
import { expectNoAxeViolations } from "./support/accessibility";
import { SECRET as CREDENTIAL } from "./support/client";
import { editor, storedText } from "./support/editor-page";
import { createEncrypted, filesIn, proving } from "./support/encrypted";
import { locatedPhoto, PLACE } from "./support/located-photos";
import { type LossyProxy, lossyProxy } from "./support/lossy-proxy";
import { newMember, signIn, submitSignIn } from "./support/members";
import { reader } from "./support/pages";
import { asFile, pngOf } from "./support/picture-samples";
import { actions } from "./support/reader-actions";
import { shiftJis, utf16 } from "./support/samples";
import { expect, test as base } from "./support/test";
import { bearer, keyOf, type Visitor } from "./support/visitor";

const test = base.extend<{ network: LossyProxy }>({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
  },
  network: async ({ site, address }, provide) => {
    const network = await lossyProxy(site, address);
    await provide(network);
    network.close();
  },
});

const upload = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "text/plain" });
const earlier = (page: Page) => page.getByRole("region", { name: "Saved earlier" });
const secretOf = (link: string) => new URL(link).hash.replace("#k=", "");

/** What `age` and `unzip` find behind a link. */
async function behind(link: string, visitor: Visitor, headers = {}) {
  const reply = await visitor.raw({ key: keyOf(link) }, headers);
  expect(reply).toHaveStatus(200);
  const { ".offcut.json": labels, ...files } = filesIn(reply.bytes, secretOf(link));
  return { files, labels: JSON.parse(String(labels)) };
}

/** Gives the address that the browser goes to. */
async function createAndArrive(page: Page): Promise<string> {
  await editor(page).create.click();
  await page.waitForURL(/\/\w{10}#k=\w{59}$/);
  return page.url();
}

function postsOf(page: Page): string[] {
  const posts: string[] = [];
  page.on("request", (request) => {
    if (request.method() === "POST") posts.push(request.url());
  });
  return posts;
}

test("age and unzip give back every byte, and the browser stores none of it", async ({
  page,
  site,
  guest,
}) => {
  const member = await newMember(site, "paid");
  await signIn(page, member);
  const form = editor(page);
  const attached = {
    "windows.txt": Buffer.from("\uFEFFone\r\ntwo\r\n"),
    "wide.txt": utf16("résumé\r\n"),
    "日本.txt": shiftJis,
    "latin.txt": Buffer.from("Le café est très chaud, à côté de l'église.", "latin1"),
  };
  await form.open();
  await form.title.fill("Launch plan");
  await form.tags.fill("work");
  await form.text.fill(`token = ${CREDENTIAL}\n`);
  await form.fileName.fill("typed");
  await form.language.selectOption("rust");
  await form.files.setInputFiles([
    ...Object.entries(attached).map(([name, bytes]) => upload(name, bytes)),
    upload("edited.txt", Buffer.from("\uFEFFfirst\r\nlast\r\n")),
    upload("photo.jpg", locatedPhoto),
  ]);
  await page.getByLabel("Charset 4").selectOption("shift_jis");
  await page.getByRole("button", { name: "Edit edited.txt" }).click();
  await form.boxes.nth(1).fill("first\nadded\nlast\n");
  await form.visibility.selectOption("public");
  await expect.poll(() => storedText(page)).toContain("two\r\n");

  await expect(form.encrypt).not.toBeChecked();
  await form.encrypt.check();

  await expect.poll(() => storedText(page)).toBe("{}\n{}");
  await expect(form.encrypt).toHaveAccessibleDescription(/lose the link.*Tags are not encrypted/);
  await expect(form.visibility).toHaveValue("unlisted");
  await expect(form.visibility).not.toContainText("Public");
  await expectNoAxeViolations(page);
  await form.visibility.selectOption("private");
  await form.burn.check();
  const link = await createAndArrive(page);

  await expect(form.ownBar).toContainText(link);
  expect(await actions(page).clipboard()).toBe(link);
  const { files, labels } = await behind(link, guest, bearer(member.token));
  const { "photo.jpg": photo, ...texts } = files;
  expect(texts).toEqual({
    ...attached,
    typed: Buffer.from(`token = ${CREDENTIAL}\n`),
    "edited.txt": Buffer.from("\uFEFFfirst\r\nadded\r\nlast\r\n"),
  });
  expect(photo?.subarray(-40)).toEqual(locatedPhoto.subarray(-40));
  expect(photo?.includes(PLACE)).toBe(false);
  expect(labels.title).toBe("Launch plan");
  expect(labels.files[0]).toMatchObject({ name: "typed", language: "rust" });
  expect(labels.files[3]).toMatchObject({ name: "日本.txt", charset: "shift_jis" });
  expect(labels.files[4]).toMatchObject({ name: "latin.txt", charset: "windows-1252" });
  expect((await guest.details({ key: keyOf(link) }, bearer(member.token))).json).toMatchObject({
    encrypted: true,
    title: null,
    visibility: "private",
    tags: ["work"],
  });
  expect(await storedText(page)).not.toMatch(new RegExp(`Launch|rust|${secretOf(link)}`));

  await page.goBack();
  await expect(form.title).toHaveValue("");
  await expect(form.encrypt).not.toBeChecked();
});

test("on plain HTTP, a guest's link has the key, and their list has neither key nor title", async ({
  page,
  startSite,
}) => {
  const site = await startSite({ ENCRYPTION: "anyone" });
  const url = site.url.replace("127.0.0.1", "paste.test");
  const form = editor(page);
  await form.open(url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await form.encrypt.check();
  await form.title.fill("Launch plan");
  await form.text.fill("the launch code");
  await form.burn.check();
  await form.text.press("ControlOrMeta+Enter");

  const link = await form.link.inputValue();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await actions(page).clipboard()).toBe(link);
  const revealed = await site.visitor().reveal({ key: keyOf(link) }, proving(secretOf(link)));
  const ageFile = Buffer.from(revealed.json.files[0].content_base64, "base64");
  expect(String(filesIn(ageFile, secretOf(link))["paste.txt"])).toBe("the launch code");

  await page.goto(`${url}/mine`);
  await expect(page.getByRole("link", { name: "Encrypted paste" })).toBeVisible();
  expect(await storedText(page)).not.toMatch(new RegExp(`launch|${secretOf(link)}`, "i"));
});

test("the option is absent for a guest, and without scripts", async ({ page, site }) => {
  const form = editor(page);
  await form.open();
  await expect(form.encrypt).toHaveCount(0);

  await signIn(page, await newMember(site));
  await form.open();
  await expect(form.encrypt).toBeVisible();

  await page.route("**/_next/**/*.js", (route) => route.abort());
  await page.reload();
  await expect(form.burn).toBeVisible();
  await expect(page.getByText("Encrypt", { exact: true })).toHaveCount(0);
});

test("nothing is sent without the worker or by the form itself, and a reload forgets the text", async ({
  page,
  site,
  guest,
}) => {
  await signIn(page, await newMember(site));
  const form = editor(page);
  const posts = postsOf(page);
  await page.route("**/*encryption*.js", (route) => route.abort());
  await form.open();
  await form.encrypt.check();
  await form.title.fill("Launch plan");
  await form.text.fill("the launch code");

  await form.title.evaluate((title: HTMLInputElement) => title.form?.submit());
  await form.create.click();
  await expect(form.error).toContainText("could not be loaded");
  await expect(form.text).toHoldText("the launch code");

  const warned = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([warned, page.reload()]);
  await form.ready();
  await expect(form.text).toHoldText("");
  await expect(form.title).toHaveValue("");
  expect(posts).toEqual([]);

  await form.encrypt.check();
  await form.text.fill("the launch code");
  await form.create.click();
  await expect(form.error).toContainText("could not be loaded");
  await page.unrouteAll();
  const { files } = await behind(await createAndArrive(page), guest);
  expect(String(files["paste.txt"])).toBe("the launch code");
});

test("a session that has ended saves nothing, and the text stays", async ({ page, site }) => {
  await signIn(page, await newMember(site));
  const form = editor(page);
  await form.open();
  await form.encrypt.check();
  await form.text.fill("the launch code");
  await page.context().clearCookies();

  await form.create.click();

  await expect(form.error).toContainText("sign in, then send it again");
  await expect(form.text).toHoldText("the launch code");
  await expect(form.encrypt).toBeChecked();
});

test.describe("when an answer is lost", () => {
  test.beforeEach(async ({ page, site, network }) => {
    await page.goto(`${network.url}/sign-in`);
    await submitSignIn(page, await newMember(site));
    await page.waitForURL("**/mine");
    await editor(page).open(network.url);
  });

  async function loseAnswer(page: Page, network: LossyProxy, text: string): Promise<string> {
    await editor(page).text.fill(text);
    const before = network.answers.length;
    network.next("cut");
    await editor(page).create.click();
    await expect.poll(() => network.answers.length).toBe(before + 1);
    await expect(editor(page).error).toContainText("could not be reached");
    return JSON.parse(network.answers.at(-1) ?? "").paste_id;
  }

  test("each text makes one paste, every link opens, and a plain copy is pointed out", async ({
    page,
    network,
    guest,
  }) => {
    const form = editor(page);
    const plain = await loseAnswer(page, network, "first");
    await form.encrypt.check();
    const first = await loseAnswer(page, network, "first");
    await loseAnswer(page, network, "second");
    await form.text.fill("first");

    expect(await form.submit()).toEqual({ key: first });

    const textBehind = async (link: string | null) =>
      String((await behind(link ?? "", guest)).files["paste.txt"]);
    expect(await textBehind(await form.link.inputValue())).toBe("first");
    const links = earlier(page).getByRole("link");
    await expect(links).toHaveCount(2);
    await expect(earlier(page)).toContainText(`${plain}That one is not encrypted`);
    expect(await textBehind(await links.last().getAttribute("href"))).toBe("second");
  });

  test("after a reload, the paste whose key has gone has no link, and can be deleted", async ({
    page,
    network,
    guest,
  }) => {
    const form = editor(page);
    await form.encrypt.check();
    const key = await loseAnswer(page, network, "first");
    page.on("dialog", (dialog) => void dialog.accept());
    await page.reload();
    await expect(earlier(page)).toContainText("its key went with the page");

    await form.encrypt.check();
    await form.text.fill("first");
    await form.submit();

    await expect(earlier(page).getByRole("link")).toHaveCount(0);
    await page.getByRole("button", { name: "Delete the earlier paste" }).click();
    await page.getByRole("button", { name: "Delete for good" }).click();
    await expect.poll(async () => (await guest.raw({ key })).status).toBe(404);
  });
});

test("a fork of a plain paste is encrypted with the files that the server would have copied", async ({
  page,
  site,
  guest,
}) => {
  const member = await newMember(site, "paid");
  const files = {
    "small.txt": utf16("one\r\n"),
    "large.log": Buffer.from("a line\r\n".repeat(20_000)),
    "shot.png": pngOf(4, 4),
  };
  const original = await guest.tryCreate(
    { files: Object.entries(files).map(([name, bytes]) => asFile(name, bytes)) },
    bearer(member.token),
  );
  await signIn(page, member);
  await editor(page).open(`/?fork=${original.json.paste_id}`);
  await editor(page).encrypt.check();

  expect((await behind(await createAndArrive(page), guest)).files).toEqual(files);
});

test("a fork of an encrypted paste has a new key, and becomes plain only by choice", async ({
  page,
  site,
  guest,
}) => {
  const member = await newMember(site, "paid");
  const files = { "code.txt": Buffer.from("the launch code\r\n"), "shot.png": pngOf(4, 4) };
  const labels = { title: "Launch plan", files: [{ path: "code.txt", language: "rust" }] };
  const original = await createEncrypted(guest, member, {
    ...files,
    ".offcut.json": JSON.stringify(labels),
  });
  const form = editor(page);
  async function fork(): Promise<void> {
    await page.goto(original.path);
    await reader(page).texts();
    await actions(page).choose("Fork");
    await expect(form.encrypt).toBeChecked();
  }

  await page.goto(`/?fork=${original.key}`);
  await expect(page.getByText("Open it by its whole link")).toBeVisible();

  await fork();
  await expect(form.encrypt).toHaveAccessibleDescription(/Only members can encrypt/);
  await form.create.click();
  await expect(form.error.last()).toContainText("Only members can encrypt");
  await form.encrypt.uncheck();
  await expect(form.encrypt).toHaveAccessibleDescription(/this site can read it/);
  expect(await storedText(page)).not.toMatch(/launch/i);
  await form.create.click();
  await page.waitForURL(/\/\w{10}$/);
  expect(await guest.raw({ key: keyOf(page.url()) })).toServe("the launch code\r\n");

  await signIn(page, member);
  await fork();
  const link = await createAndArrive(page);

  expect(secretOf(link)).not.toBe(original.secret);
  const forked = await behind(link, guest);
  expect(forked.files).toEqual(files);
  expect(forked.labels).toMatchObject({ ...labels, files: [...labels.files, {}] });
});
