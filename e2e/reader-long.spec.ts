import { apiMember } from "./support/api-member";
import { layoutShifts, line, reader } from "./support/pages";
import { expect, test } from "./support/test";

test.use({
  viewport: { width: 390, height: 800 },
  permissions: ["clipboard-read", "clipboard-write"],
});

const entry = (n: number) => `entry ${n} ${"é padding".repeat(1 + (n % 17))}`;
const log = (lines: number) =>
  Array.from({ length: lines }, (_, n) => `${entry(n + 1)}\n`).join("");
const LOG = log(4000);

test("deep in 10 MB, a link, find and the end all land on their line", async ({ site, page }) => {
  const { key } = await (await apiMember(site, "paid")).create({ content: log(100_000) });

  await page.goto(`/${key}#L76543-L76544`);
  await expect(page.locator("[data-selected]")).toHaveText([entry(76_543), entry(76_544)]);
  await expect(line(page, 76_543)).toBeInViewport();

  await reader(page).find("ENTRY 9999");
  await expect(page.getByRole("search")).toContainText("2 of 11");
  await page.keyboard.press("Shift+Enter");
  await expect(line(page, 9999).locator("mark")).toBeInViewport();

  await page.getByRole("button", { name: "Jump to the end" }).click();
  await expect(line(page, 100_000)).toBeInViewport();
  expect(await page.locator("[data-line]").count()).toBeLessThan(2000);
});

test("half a million empty lines can be read to the end", async ({ guest, page }) => {
  await reader(page).open((await guest.upload(`${"\n".repeat(500_000)}last`)).key);
  await page.keyboard.press("End");
  await expect(line(page, 500_001)).toBeInViewport();
});

test("scrolling up through wrapped lines never jumps, nor counts as a layout shift", async ({
  guest,
  page,
}) => {
  await reader(page).open(`${(await guest.upload(LOG)).key}#L3000`);
  await expect(line(page, 3000)).toBeInViewport();
  const drift = await page.evaluate(async () => {
    let worst = 0;
    for (let step = 0; step < 40; step++) {
      const row = document.elementFromPoint(200, 200).closest("[data-line]");
      const expected = row.getBoundingClientRect().top + 300;
      scrollBy(0, -300);
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      worst = Math.max(worst, Math.abs(row.getBoundingClientRect().top - expected));
    }
    return worst;
  });
  expect(drift).toBeLessThan(2);
  expect(await layoutShifts(page)).toEqual([]);
});

test("Select All copies, and printing prints, what is not on the page too", async ({
  guest,
  page,
}) => {
  await reader(page).open((await guest.upload(LOG)).key);
  await expect(line(page, 2000)).not.toBeAttached();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(LOG);

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const printed = await page.locator("pre").allInnerTexts();
  expect(printed.join("").replaceAll("\n", "")).toBe(LOG.replaceAll("\n", ""));
});

test("a reload keeps the reader's place, and find starts from there", async ({ guest, page }) => {
  await reader(page).open((await guest.upload(LOG)).key);
  await page.mouse.wheel(0, 100_000);
  const place = await page.waitForFunction(
    () => history.state?.place?.line > 1000 && history.state.place.line,
  );
  const number = await place.jsonValue();
  await page.reload();
  await expect(line(page, number)).toBeInViewport();

  await reader(page).find("entry");
  await expect(page.getByRole("search")).toContainText(/\d,\d+ of 4,000/);
});

test("when the rest fails to load, the page says so and can try again", async ({ guest, page }) => {
  const { key } = await guest.upload(LOG);
  await page.route("**/raw/*", (route) => route.abort(), { times: 1 });
  await page.goto(`/${key}`);
  await expect(reader(page).error).toContainText("could not be loaded");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  await expect(page.getByText("Not copied")).toBeVisible();

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(line(page, 4000)).toBeAttached();
});

test("a long UTF-16 file, and a long paste behind a password, read to the end", async ({
  guest,
  page,
}) => {
  await reader(page).open(
    `${(await guest.upload(Buffer.from(`\uFEFF${log(2000)}`, "utf16le"))).key}#L2000`,
  );
  await expect(line(page, 2000)).toHaveText(entry(2000));

  await page.goto(`/${(await guest.create({ content: LOG, password: "pw" })).key}#L3500`);
  await reader(page).password.fill("pw");
  await reader(page).unlock.click();
  await expect(line(page, 3500)).toBeInViewport();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a long paste shows its start and links to the rest", async ({ guest, page }) => {
    await page.goto(`/${(await guest.upload(LOG)).key}`);
    await expect(line(page, 1)).toHaveText(entry(1));
    await page.getByRole("link", { name: /Read all/ }).click();
    await expect(page.locator("body")).toContainText(entry(4000));
  });

  test("a revealed paste is all there, since it cannot be fetched again", async ({
    guest,
    page,
  }) => {
    await page.goto(`/${(await guest.upload(LOG, "?burn=1")).key}`);
    await reader(page).reveal.click();
    await expect(line(page, 1)).toBeVisible();
    expect((await page.locator("pre").allTextContents()).join("")).toBe(LOG);
  });

  test("so is one of markup and blank lines in windows-1252, which is sent as text only once", async ({
    guest,
    page,
  }) => {
    const shown = "\n</noscript><b>café “très” cher & 5 €</b>\n";
    const bytes = "\n</noscript><b>caf\xe9 \x93tr\xe8s\x94 cher & 5 \x80</b>\n";
    await page.goto(
      `/${(await guest.upload(Buffer.from(bytes.repeat(10_000), "latin1"), "?burn=1")).key}`,
    );
    await reader(page).reveal.click();
    await expect(page.locator("noscript pre")).toBeVisible();

    expect((await page.locator("pre").allTextContents()).join("")).toBe(shown.repeat(10_000));
    expect((await page.content()).split("cher").length).toBeLessThan(12_000);
  });
});
