import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { button, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

// Assembled here, so that this file holds nothing that looks live.
const token = ["ghp", "q7Rt2Wm9Zk4B".repeat(3)].join("_");
const log = `Version: 1.20.11.01\nusing ${token} for café\n`;

async function tryToSend(page, text = log) {
  const form = editor(page);
  await form.open();
  await form.text.fill(text);
  await form.create.click();
  return form;
}

test("a token is shown masked, and redacted only once the author has seen how", async ({
  page,
  guest,
}) => {
  const form = await tryToSend(page);
  const dialog = page.getByRole("dialog", { name: "This looks like a secret" });
  await expect(dialog).toContainText("GitHub token · file 1, line 2");
  await expect(dialog).toContainText("using •••••••• for café");
  await expectNoAxeViolations(page);

  await button(page, "Redact").click();
  await expect(dialog).toContainText("using [REDACTED] for café");
  await page.keyboard.press("Escape");
  await expect(form.text).toHoldText(log);
  await expect(form.error).toHaveText("Nothing has been sent.");

  await form.create.click();
  await button(page, "Redact").click();
  await button(page, "Send redacted").click();
  expect(await guest.raw(await form.created())).toServe(log.replace(token, "[REDACTED]"));
});

test("the author may go on", async ({ page, guest }) => {
  const form = await tryToSend(page);
  await button(page, "Send as it is").click();
  expect(await guest.raw(await form.created())).toServe(log);
});

test("the author may make it short-lived, which the next paste does not inherit", async ({
  page,
  guest,
}) => {
  const form = await tryToSend(page);
  await button(page, "Send, and delete in 10 minutes").click();
  const { json } = await guest.details(await form.created());
  expect(Date.parse(json.expires_at) - Date.parse(json.created_at)).toBe(600_000);
  await form.open();
  await expect(form.expires).toHaveValue("1y");
});

test("redacting an attachment leaves its other bytes as they were", async ({ page, guest }) => {
  const bytesWith = (value) => Buffer.from(`caf\xe9 cr\xe8me\r\n${value} ${value}\r\n`, "latin1");
  const form = editor(page);
  await form.open();
  await form.files.setInputFiles({
    name: "old.log",
    mimeType: "text/plain",
    buffer: bytesWith(token),
  });
  await expect(form.fileName).toHaveValue("old.log");
  await form.create.click();
  await expect(page.getByRole("dialog")).toContainText("old.log, line 2");
  await expect(page.getByRole("dialog")).not.toContainText(token.slice(4, 12));
  await button(page, "Redact").click();
  await button(page, "Send redacted").click();
  expect((await guest.raw(await form.created())).bytes).toEqual(bytesWith("[REDACTED]"));
});

test("an edit is checked too", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "clean" });
  await editor(page).open(`/edit/${key}`);
  await editor(page).text.fill(token);
  await button(page, "Save").click();
  await button(page, "Redact").click();
  await saveEdit(page, key, "Send redacted");
  expect(await owner.raw(key)).toServe("[REDACTED]");
});

test("a version number is no secret", async ({ page, guest }) => {
  const form = await tryToSend(page, "Version: 1.20.11.01");
  expect(await guest.raw(await form.created())).toServe("Version: 1.20.11.01");
});

test("a burn paste is sent without a question", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill(log);
  await form.burn.check();
  expect((await guest.reveal(await form.submit())).text).toContain(token);
});

test("a title and a file's name are redacted too", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await page.getByLabel("Title").fill(`why ${token}`);
  await form.files.setInputFiles({
    name: `${token}.log`,
    mimeType: "text/plain",
    buffer: Buffer.from("clean"),
  });
  await expect(form.fileName).toHaveValue(`${token}.log`);
  await form.create.click();
  await button(page, "Redact").click();
  await button(page, "Send redacted").click();
  const { json } = await guest.details(await form.created());
  expect(json).toMatchObject({ title: "why [REDACTED]", files: [{ name: "[REDACTED].log" }] });
});

const unchecked = (page) => page.getByRole("dialog", { name: "Not checked for secrets" });

test("a check that cannot load asks, and is tried again", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await page.context().route("**/_next/static/chunks/**", (route) => route.abort());
  await form.text.fill(log);
  await form.create.click();
  await expect(unchecked(page)).toBeVisible();

  await page.context().unrouteAll();
  await button(page, "Close").click();
  await form.create.click();
  await expect(page.getByRole("dialog")).toContainText("GitHub token");
});

test("a check that takes too long asks, and the author may go on", async ({ page, guest }) => {
  await page.clock.install();
  const form = editor(page);
  await form.open();
  await page.context().route("**/_next/static/chunks/**", () => {});
  await form.text.fill(log);
  await form.create.click();
  await page.clock.fastForward(5000);
  await expect(unchecked(page)).toBeVisible();

  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Send as it is").click();
  expect(await guest.raw(await form.created())).toServe(log);
});

test("the second half of a double tap neither closes the warning nor answers it", async ({
  page,
}) => {
  // The dialog times a double tap by an animation, so this holds that moment open.
  const devtools = await page.context().newCDPSession(page);
  const form = editor(page);
  await form.open();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await form.text.fill(log);
  await form.create.click();
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.keyboard.press("Enter");
  await page.mouse.click(1, 1);
  await button(page, "Redact").click({ force: true });
  await expect(button(page, "Send as it is")).toBeVisible();

  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await button(page, "Redact").dblclick();
  await button(page, "Back").click();
  await button(page, "Redact").click({ trial: true });
  await page.mouse.click(1, 1);
  await expect(page.getByRole("dialog")).toBeHidden();
});
