import type { Page } from "@playwright/test";
import { editor } from "./support/editor-page";
import { signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test("type, Ctrl+Enter, and the link is on the clipboard", async ({ page, guest, site }) => {
  const form = editor(page);
  await form.open();

  await page.keyboard.type("ls");
  await page.keyboard.press("Control+Enter");
  const paste = await form.created();

  await expect(form.ownBar).toContainText("Link copied");
  expect(await clipboard(page)).toBe(`${site.url}/${paste.key}`);
  expect(await guest.raw(paste)).toServe("ls");
});

test("a link that could not be copied is not said to be", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = () => Promise.reject(new Error("Not allowed"));
    document.execCommand = () => false;
  });
  const form = editor(page);
  await form.open();
  await form.text.fill("x");

  await form.submit();

  await expect(form.ownBar).toContainText("Link not copied");
});

test("a burn paste's link is copied, and not opened", async ({ page, site }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("once");
  await form.burn.check();

  const { key } = await form.submit();

  await expect(page).toHaveURL("/");
  expect(await clipboard(page)).toBe(`${site.url}/${key}`);
});

test("Tab indents, and the keyboard can still leave", async ({ page }) => {
  const form = editor(page);
  await form.open();

  await form.text.pressSequentially("a\nb");
  await page.keyboard.press("Tab");
  await expect(form.text).toHoldText("a\nb\t");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Tab");
  await expect(form.text).toHoldText("\ta\n\tb\t");
  await page.keyboard.press("Shift+Tab");
  await expect(form.text).toHoldText("a\nb\t");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(form.addFile).toBeFocused();
});

test("files are added, dropped, named, removed and put back", async ({ page, guest }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("print(1)");
  await form.fileName.fill("a.py");
  await form.addFile.click();
  await page.keyboard.type("unwanted");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["a\r\nb"], "dropped.txt"));
    return dragged;
  });
  await form.text.dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("File name 3").fill("renamed.txt");
  await page.getByRole("button", { name: "Remove file 2" }).click();
  await page.getByRole("button", { name: "Remove renamed.txt" }).click();
  await page.getByRole("button", { name: "Undo" }).click();

  expect((await guest.reveal(await form.submit())).json.files).toMatchObject([
    { name: "a.py", language: "python", content: "print(1)" },
    { name: "renamed.txt", content: "a\r\nb" },
  ]);
});

test("3 MB of prose is saved as plain text", async ({ page, site }) => {
  await signedInOwner(page, site, "paid");
  const prose = "It rained all week, and the river rose a little every day.\n".repeat(54_000);
  const form = editor(page);
  await form.open();

  await form.paste(prose);
  await expect(page.getByText("3 MB of 10 MB")).toBeVisible();
  await page.keyboard.press("Control+Enter");

  const paste = await form.created();
  expect(await site.visitor().raw(paste)).toServe(prose);
  expect((await site.visitor().details(paste)).json.files).toMatchObject([{ language: "text" }]);
});

test("a slow upload shows how far it is", async ({ page, context }) => {
  const form = editor(page);
  await form.open();
  await form.paste("a line of a log\n".repeat(30_000));
  const network = await context.newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 50_000,
  });

  await form.create.click();

  await expect(page.getByRole("progressbar", { name: /Sending [1-9]\d?%/ })).toBeVisible();
});

test("a proxy's refusal or a lost connection is named, and the draft kept", async ({
  page,
  context,
  guest,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("my draft");

  for (const [status, cause] of [
    [413, /too large/],
    [429, /too many/],
    [502, /502/],
  ] as const) {
    const reply = { status, contentType: "text/html", body: "<h1>nginx</h1>" };
    await page.route("/api/editor", (route) => route.fulfill(reply), { times: 1 });
    await form.create.click();
    await expect(form.error).toContainText(cause);
  }
  await context.setOffline(true);
  await form.create.click();
  await expect(form.error).toContainText(/connection/);
  await context.setOffline(false);

  expect(await guest.raw(await form.submit())).toServe("my draft");
});

test("the editor's route refuses what another site's form could send", async ({ guest }) => {
  const headers = { "content-type": "multipart/form-data; boundary=b" };
  const body = '--b\r\nContent-Disposition: form-data; name="text"\r\n\r\nhi\r\n--b--\r\n';

  expect(await guest.send("POST", "/api/editor", headers, body)).toBeProblem(403);
  expect(
    await guest.send("POST", "/api/editor", { ...headers, "x-offcut-editor": "1" }, body),
  ).toHaveStatus(201);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("nothing is capitalised, corrected or zoomed, and Create stays in reach", async ({
    page,
  }) => {
    const form = editor(page);
    await form.open();
    for (let count = 0; count < 3; count++) await form.addFile.tap();
    await form.title.tap();

    await expect(form.text).toHaveAttribute("autocapitalize", "none");
    await expect(form.text).toHaveAttribute("autocorrect", "off");
    for (const field of [form.text, form.fileName, form.language, form.expires, form.password])
      await expect(field).toHaveCSS("font-size", "16px");
    await expect(form.create).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
