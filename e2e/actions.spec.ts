import { editor } from "./support/editor-page";
import { reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";

const exact = "\n  a\r\n\tb \u202e \u001b[31m🚲\n\n";
const files = [
  { name: "a b#1.txt", content: "first\n" },
  { name: "я.txt", content: "second\n" },
];

test("Copy gives exactly the text, however long", async ({ guest, page }) => {
  const content = exact.repeat(10_000);
  const { button, clipboard, ready } = actions(page);
  await page.goto(`/${(await guest.create({ content })).key}`);
  await ready();

  await button("Copy").click();

  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  expect((await clipboard()) === content).toBe(true);
});

test("Copy works on a plain-http address", async ({ guest, page, site }) => {
  const { button, clipboard, ready } = actions(page);
  // The browser trusts loopback, so the site is shown to it under another name.
  await page.route("http://paste.test/**", async (route) => {
    const url = route.request().url().replace("http://paste.test", site.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`http://paste.test/${(await guest.create({ content: exact })).key}`);
  await ready();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await button("Copy").click();

  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  await expect(button("Copy")).toBeFocused();
  expect(await clipboard()).toBe(exact);
});

test("Copy says so when the rest of the text cannot be had", async ({ guest, page }) => {
  await page.route("**/raw/**", (route) => route.abort());
  await page.goto(`/${(await guest.create({ content: "line\n".repeat(50_000) })).key}`);
  await actions(page).ready();

  await actions(page).button("Copy").click();

  await expect(page.getByText("Could not copy")).toBeVisible();
});

test("several files are copied under their names", async ({ guest, page }) => {
  const { button, clipboard, ready } = actions(page);
  await page.goto(`/${(await guest.create({ files })).key}`);
  await ready();

  await button("Copy all").click();

  await expect.poll(clipboard).toBe("==> a b#1.txt <==\nfirst\n\n==> я.txt <==\nsecond\n");
});

test("Share copies the link, with its lines and without tracking", async ({
  guest,
  page,
  site,
}) => {
  const { key } = await guest.create();
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await page.goto(`/${key}?fbclid=x#L1`);
  await actions(page).ready();

  await actions(page).button("Share").click();

  await expect.poll(actions(page).clipboard).toBe(`${site.url}/${key}#L1`);
});

test("the menu and its dialogs work by keyboard", async ({ guest, page, site }) => {
  const { key } = await guest.create();
  const { button, menu, ready } = actions(page);
  await page.goto(`/${key}`);
  await ready();

  await button("More").press("Enter");
  for (const name of ["Raw", "Download", "Fork", "QR code"]) {
    await page.keyboard.press("Tab");
    await expect(menu.getByText(name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "QR code" })).toContainText(`${site.url}/${key}`);
  await page.keyboard.press("Escape");

  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button("More")).toBeFocused();
});

test("Print opens the browser's dialog", async ({ guest, page }) => {
  await page.goto(`/${(await guest.create()).key}`);
  await actions(page).ready();
  await page.evaluate(() => addEventListener("beforeprint", () => (document.title = "printing")));

  await actions(page).choose("Print");

  await expect(page).toHaveTitle("printing");
});

test("on a phone every action is on screen and fits a thumb", async ({ guest, page }) => {
  const { button, menu } = actions(page);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`/${(await guest.create({ files })).key}`);

  await button("More").click();

  const items = await menu.locator("a, button").all();
  for (const control of [...["Copy all", "Share", "More"].map(button), ...items]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const box = await control.boundingBox();
    expect(Math.min(box!.width, box!.height)).toBeGreaterThanOrEqual(44);
  }
});

test("the time left follows the reader's clock, not the page's age", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "x", ttl_seconds: 7 * 86_400 });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.clock.install({ time: Date.now() + 5 * 86_400_000 });

  await page.goto(`/${key}`);
  await expect(page.locator("time").last()).toHaveText("Expires in 2 days");
  await page.clock.fastForward(3 * 86_400_000);

  await expect(page.locator("time").last()).toHaveText("Expired");
  expect(errors).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the menu offers what works, and the expiry is a date", async ({ guest, page }) => {
    const { key } = await guest.create({ files: [files[0]] });
    const { button, menu, download, choose } = actions(page);
    await page.goto(`/${key}`);
    await expect(page.locator("time").last()).toHaveText(
      /^Expires \w{3} \d+, \d{4}, \d\d:\d\d UTC$/,
    );
    await expect(button("Copy")).toBeHidden();

    expect(await download()).toEqual({ name: "a b#1.txt", bytes: Buffer.from("first\n") });
    await expect(menu.locator("> :visible")).toHaveText(["Raw", "Download", "Fork", "Report"]);
    await page.keyboard.press("Escape");
    await choose("Raw");

    await expect(page.locator("body")).toHaveText("first");
  });
});

test.describe("a burned paste", () => {
  test("is saved byte for byte, with the network gone", async ({ guest, page, context }) => {
    const bytes = Buffer.from("\uFEFFcafé\r\n", "utf16le");
    const { key } = await guest.upload(bytes, "?burn=1");
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await reader(page).reveal.click();
    await reader(page).texts();
    await context.setOffline(true);

    expect(await actions(page).download()).toEqual({ name: `${key}.txt`, bytes });

    await actions(page).button("More").click();
    await expect(actions(page).menu.locator("> *")).toHaveText(["Download", "Fork", "Print"]);
    await expect(actions(page).button("Share")).toHaveCount(0);
  });

  test("of several files is saved as a zip", async ({ guest, page, context }) => {
    const { key } = await guest.create({ files, burn_after_reading: true });
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await reader(page).reveal.click();
    await reader(page).texts();
    await context.setOffline(true);

    const zip = await actions(page).download();

    expect(zip.name).toBe(`${key}.zip`);
    for (const { name, content } of files) expect(zip.bytes.toString()).toContain(name + content);
  });

  test("can be forked from the page's own copy", async ({ guest, page }) => {
    const { key } = await guest.create({ content: "only once", burn_after_reading: true });
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await reader(page).reveal.click();

    await actions(page).choose("Fork");

    await expect(editor(page).text).toHoldText("only once");
  });

  test("that is long is saved whole with the network gone, and forked whole", async ({
    guest,
    page,
    context,
  }) => {
    const text = Array.from({ length: 2000 }, (_, n) => `${n} ${"<é>".repeat(12)}\n`).join("");
    const { key } = await guest.upload(text, "?burn=1");
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await context.route("**/*", (route) =>
      route.request().method() === "POST" ? route.continue() : route.abort(),
    );
    await reader(page).reveal.click();

    expect((await actions(page).download()).bytes.toString()).toBe(text);

    await context.unrouteAll();
    await actions(page).choose("Fork");
    await expect(editor(page).text).toHoldText(text);
  });

  test("warns before it is lost, until it has been copied", async ({ guest, page }) => {
    const { key } = await guest.create({ content: "only once", burn_after_reading: true });
    const warnings: string[] = [];
    page.on("dialog", (dialog) => void (warnings.push(dialog.type()), dialog.dismiss()));
    const leave = () => page.evaluate(() => void setTimeout(() => location.assign("/")));
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await reader(page).reveal.click();
    await reader(page).texts();

    await leave();
    await expect.poll(() => warnings).toEqual(["beforeunload"]);
    await actions(page).button("Copy").click();
    await expect(page.getByText("Copied", { exact: true })).toBeVisible();
    await leave();

    await expect(page).toHaveURL("/");
    expect(warnings).toHaveLength(1);
  });
});
