import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { findChromium } from "../scripts/testing/programs.js";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { asFiles, createEncrypted, filesIn, newSecret, proving } from "./support/encrypted";
import { BUILD_LOG, chatter } from "./support/logs";
import { newMember, signIn } from "./support/members";
import { link } from "./support/owner-pages";
import { line, reader } from "./support/pages";
import { pngOf } from "./support/picture-samples";
import { actions } from "./support/reader-actions";
import { shiftJis } from "./support/samples";
import { recordSent } from "./support/sent";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
  },
});

const NOTE = "the launch code";
const LINES = { "a.txt": "one\ntwo\nthree\nfour\n" };
const WORKER = "**/_reader/encryption-*";

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const fragmentOf = (page: Page) => page.evaluate(() => location.hash);

test("it is the whole reader, over plain HTTP too", async ({ site, guest, page }) => {
  const japanese = Buffer.concat(Array.from({ length: 8 }, () => shiftJis));
  const files = {
    "notes.md": "# Plan\n\n[Down](#end) ![A shot](shot.png)\n\n# End\n",
    "main.py": "def launch():\n    return 42\n",
    "ci.log": BUILD_LOG,
    "hosts.csv": "host,port\nalpha,22\nbeta,80\n",
    "greeting.txt": japanese,
    "shot.png": pngOf(12, 8),
  };
  const labels = { ".offcut.json": JSON.stringify({ title: "Staging" }) };
  const member = await newMember(site);
  const { key, secret, path } = await createEncrypted(guest, member, { ...files, ...labels });
  const address = site.url.replace("127.0.0.1", "paste.test") + path;
  const sent = recordSent(page);
  const { button, choose, clipboard, download, menu } = actions(page);

  await page.goto(address);

  await expect(page).toHaveTitle(/^Staging/);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText("Encrypted", { exact: true })).toBeVisible();
  await expect(heading(page, "Likely cause")).toBeVisible();
  await expect(page.getByRole("img", { name: "A shot" })).toHaveJSProperty("naturalWidth", 12);
  await expect(page.getByRole("img", { name: "shot.png" })).toHaveJSProperty("naturalWidth", 12);
  await expect(page.locator("#F4").getByText("alpha")).toBeVisible();
  await expect(page.locator("#F2-L1").getByText("def", { exact: true })).toBeAttached();
  await expect(page.locator("#F5")).toContainText("こんにちは");
  await expect(page.locator(`main a[href*="${key}"]:not([href^="/report/"])`)).toHaveCount(0);
  await expect(page.locator(`a[href^="#"]:not([href$="&k=${secret}"])`)).toHaveCount(0);

  await page.getByLabel("Charset of greeting.txt").selectOption("windows-1252");
  await expect(page.locator("#F5")).toContainText("‚±‚ñ");
  await page.reload();
  await expect(page.locator("#F5")).toContainText("‚±‚ñ");
  await page.goto(address);

  await button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await clipboard()).toBe(address);
  await choose("QR code");
  await expect(page.getByRole("dialog")).toContainText(address);
  await page.keyboard.press("Escape");
  await button("Copy main.py").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  expect(await clipboard()).toBe(files["main.py"]);
  const saved = unzipSync((await download()).bytes);
  for (const [name, content] of Object.entries(files))
    expect(Buffer.from(saved[name]), name).toEqual(Buffer.from(content));
  await button("More").click();
  await expect(menu).not.toContainText(/Embed|Raw/);
  await page.keyboard.press("Escape");
  await reader(page).find("launch");
  await expect(page.getByRole("search").getByRole("status")).toContainText("1");

  expect(await sent()).not.toMatch(new RegExp(`${secret}|Staging|greeting|launch|F5-charset`));
});

test("a long log is read to its end, and gets its likely cause", async ({ site, guest, page }) => {
  const log = `${chatter(20_000, "Fetched").join("\n")}\n${BUILD_LOG}`;
  const paste = await createEncrypted(guest, await newMember(site), { "ci.log": log });

  await page.goto(`${paste.path}&L15000`);

  await expect(heading(page, "Likely cause")).toBeAttached();
  await expect(line(page, 15_000)).toBeInViewport();
  expect((await actions(page).download()).bytes.toString() === log).toBe(true);
});

test("no link within the page loses the key", async ({ site, guest, page }) => {
  const files = {
    ...LINES,
    "b.md": `[Down](#end)[^1]\n\n${"text\n\n".repeat(60)}# End\n\n[^1]: Note`,
  };
  const { path, secret } = await createEncrypted(guest, await newMember(site), files);
  const expectAt = (anchor: string) =>
    expect.poll(() => fragmentOf(page)).toBe(`#${anchor}&k=${secret}`);
  await page.goto(path);

  await line(page, 2).locator("a").click();
  await expectAt("L2");
  await page.getByRole("link", { name: "b.md" }).click();
  await expectAt("F2");
  await link(page, "Down").click();
  await expectAt("F2-end");
  await expect(heading(page, "End")).toBeInViewport();
  await page.goBack();
  await expectAt("F2");
  await page.evaluate(() => (location.hash = "#L3"));
  await expectAt("L3");
  await page.reload();
  await expect(line(page, 3)).toBeInViewport();
  await expectAt("L3");
});

test("a link opens as people and apps write it", async ({ site, guest, page }) => {
  const { key, secret } = await createEncrypted(guest, await newMember(site), LINES);

  for (const ending of [
    `#k=${secret}#L3`,
    `#L3&k=${secret.toLowerCase()}).`,
    `%23L3%26k%3D${secret}`,
    `?utm_source=chat%23k=${secret}#L3`,
  ]) {
    await page.goto("about:blank");
    await page.goto(`/${key}${ending}`);
    await expect(line(page, 3), ending).toContainText("three");
    await expect(page).toHaveURL(new RegExp(`/${key}(\\?utm_source=chat)?#L3&k=${secret}$`));
  }
  const escaped = await guest.get(`/${key}%23k=${secret}`, { accept: "text/html" });
  expect(escaped.headers.location).toBe(`/${key}#k=${secret}`);
  expect(escaped.text + site.log).not.toContain(secret);
});

test("a faulty key is named before any password, and burns nothing", async ({
  site,
  guest,
  page,
}) => {
  const fields = { password: "right", burn_after_reading: true };
  const paste = await createEncrypted(guest, await newMember(site), undefined, fields);
  const { key, secret, path } = paste;
  const view = reader(page);
  const sent = recordSent(page);
  const box = page.getByLabel("The whole link, or its key");

  for (const [title, fragment] of Object.entries({
    "This link lacks its key": "",
    "This link is cut short": `#k=${secret.slice(0, -1)}`,
    "This link is mistyped": `#k=${secret.slice(0, -1)}${secret.endsWith("Q") ? "P" : "Q"}`,
    "This link has the wrong key": `#k=${newSecret()}`,
  })) {
    await page.goto(`/${key}${fragment}`);
    await expect(heading(page, title)).toBeVisible();
    await expect(view.password.or(view.reveal)).toHaveCount(0);
  }
  await box.fill(newSecret());
  await box.press("Enter");
  await expect(view.error).toHaveText("That is the key of another paste.");
  await expectNoAxeViolations(page);
  await box.fill(`Here: ${site.url}${path} (thanks)`);
  await box.press("Enter");
  await view.password.fill("wrong");
  await view.reveal.click();
  await expect(view.error).toContainText("password");
  await view.password.fill("right");
  await view.reveal.click();

  expect(await view.texts()).toEqual([NOTE]);
  await expect(page.getByText("This is the last copy.")).toBeVisible();
  await expect(page).toHaveURL(path);
  await expect(page).toHaveTitle(/^Encrypted paste/);
  expect(await sent()).not.toContain(secret);
  expect(await guest.details(paste)).toBeProblem(410);
});

test("no reading is used until the worker has loaded", async ({ site, guest, page }) => {
  const fields = { burn_after_reading: true };
  const paste = await createEncrypted(guest, await newMember(site), undefined, fields);
  const view = reader(page);
  await page.route(WORKER, (route) => route.abort());
  await page.goto(paste.path);

  await view.reveal.click();

  await expect(view.error).toContainText("could not be loaded");
  expect(await guest.details(paste)).toHaveStatus(200);
  await page.unroute(WORKER);
  await view.reveal.click();
  expect(await view.texts()).toEqual([NOTE]);
});

test("an only copy outlasts a worker that breaks down", async ({ site, guest, page }) => {
  const fields = { burn_after_reading: true };
  const paste = await createEncrypted(guest, await newMember(site), undefined, fields);
  const body = "onmessage = () => { throw new RangeError() }; postMessage({ loaded: true })";
  await page.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.goto(paste.path);

  await reader(page).reveal.click();

  await expect(actions(page).button("Save the encrypted file")).toBeVisible();
  await page.unroute(WORKER);
  await actions(page).button("Try again").click();
  expect(await reader(page).texts()).toEqual([NOTE]);
});

test("an only copy that unpacks to too much can still be saved", async ({ site, guest, page }) => {
  const zeros = Buffer.alloc(34 * 1024 * 1024, "0");
  const fields = { burn_after_reading: true };
  const paste = await createEncrypted(guest, await newMember(site), { zeros }, fields);
  await page.goto(paste.path);

  await reader(page).reveal.click();

  await expect(reader(page).error).toContainText("at most 32 MB");
  const started = page.waitForEvent("download");
  await actions(page).button("Save the encrypted file").click();
  const ageFile = await readFile(await (await started).path());
  expect(filesIn(ageFile, paste.secret).zeros.equals(zeros)).toBe(true);
});

test("without a gate, the file itself says whose key fits", async ({ site, guest, page }) => {
  const member = await newMember(site);
  const paste = await createEncrypted(guest, member);
  const { json } = await guest.tryCreate(
    { files: asFiles((await guest.raw(paste)).bytes) },
    { ...bearer(member.token), ...proving(`${paste.secret}\n`) },
  );

  await page.goto(`/${json.paste_id}#k=${newSecret()}`);
  await expect(heading(page, "This link has the wrong key")).toBeVisible();
  await page.getByLabel("The whole link, or its key").fill(`AGE-SECRET-KEY-${paste.secret}`);
  await actions(page).button("Open").click();

  expect(await reader(page).texts()).toEqual([NOTE]);
});

test("its owner reads it past every gate, and forks it under a new key", async ({
  site,
  guest,
  page,
}) => {
  const member = await newMember(site);
  const fields = { visibility: "private", password: "right", burn_after_reading: true };
  const paste = await createEncrypted(guest, member, undefined, fields);
  await page.goto(paste.path);
  await expect(heading(page, "Not found")).toBeVisible();
  await signIn(page, member);
  await page.reload();
  expect(await reader(page).texts()).toEqual([NOTE]);
  await expect(page).toHaveTitle(/^Encrypted paste/);

  await actions(page).choose("Fork");
  await expect(editor(page).text).toHoldText(NOTE);
  expect(page.url()).not.toContain(paste.secret);
  await page.goBack();
  await expect(page).toHaveURL(paste.path);
  await page.goForward();
  await editor(page).text.press("Control+Enter");

  await expect(page).toHaveURL(new RegExp(`/(?!${paste.key})\\w{10}#k=(?!${paste.secret})`));
  expect(await reader(page).texts()).toEqual([NOTE]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page has no Reveal, but commands that work", async ({
    site,
    guest,
    page,
  }, testInfo) => {
    const fields = { password: "right", burn_after_reading: true };
    const paste = await createEncrypted(guest, await newMember(site), undefined, fields);
    await page.goto(`/embed/${paste.key}`);
    await expect(heading(page, "This paste is encrypted")).toBeVisible();

    await page.goto(paste.path);

    await expect(page).toHaveTitle(/^Encrypted paste/);
    await expect(page.locator('[property="og:title"]')).toHaveAttribute(
      "content",
      "Encrypted paste",
    );
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
    execSync(await page.locator("pre").last().innerText(), {
      cwd: testInfo.outputPath(),
      env: { PATH: process.env.PATH, KEY: paste.secret, PASSWORD: "right" },
      stdio: "pipe",
    });
    expect(await readFile(testInfo.outputPath("paste/note.txt"), "utf8")).toBe(NOTE);
  });

  for (const [READERS, fields] of [
    ["members", {}],
    ["anyone", { visibility: "members", burn_after_reading: true }],
  ] as const) {
    test(`the commands bring a token where one is needed, with READERS=${READERS}`, async ({
      startSite,
      page,
    }, testInfo) => {
      const site = await startSite({ READERS, SIGN_UP: "off" });
      const paste = await createEncrypted(site.visitor(), await newMember(site), undefined, fields);
      const member = await newMember(site);
      await signIn(page, member, site);

      await page.goto(site.url + paste.path);

      execSync(await page.locator("pre").last().innerText(), {
        cwd: testInfo.outputPath(),
        env: { PATH: process.env.PATH, KEY: paste.secret, TOKEN: member.token },
        stdio: "pipe",
      });
      expect(await readFile(testInfo.outputPath("paste/note.txt"), "utf8")).toBe(NOTE);
    });
  }
});

test("an ordinary paste behind a link with a key is not passed off as encrypted", async ({
  guest,
  page,
}) => {
  const { key } = await guest.create();

  await reader(page).open(`${key}#k=${newSecret()}`);
  await expect(reader(page).error).toContainText("not encrypted");

  await reader(page).open(`${key}#L1`);
  await expect(reader(page).error).toBeHidden();
});
