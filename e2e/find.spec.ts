import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { button } from "./support/owner-pages";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";
import { views } from "./support/views";

const SPECIAL: Record<number, string> = {
  3: "added redis-errors and error_page",
  700: "\u001B[31mError\u001B[0m: no such table",
  1500: "retry after error 42",
};
const TEXT = Array.from(
  { length: 2000 },
  (_, n) => `${SPECIAL[n + 1] ?? `step ${n + 1}`}\r\n`,
).join("");

const field = (page: Page) => page.getByRole("searchbox");
const status = (page: Page) => page.getByRole("search").getByRole("status");
const current = (page: Page) => page.locator("mark[aria-current]");
const numbers = (page: Page) => () =>
  page
    .locator("[data-line]:visible")
    .evaluateAll((rows) => rows.map((row) => Number(row.dataset.line)));

/** Such requests wait until the returned function is called. */
async function holdBack(page: Page, url: RegExp): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return () => release();
}

test("whole word, case and a pattern narrow a search, and Share passes it on", async ({
  guest,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { key } = await guest.upload(TEXT);
  await reader(page).open(key);
  await page.keyboard.press("Control+f");
  await page.keyboard.type("error");
  await expect(status(page)).toHaveText("1 of 4");

  await button(page, "Whole word").click();
  await expect(status(page)).toHaveText("1 of 2");
  await expect(line(page, 700).locator("mark")).toBeInViewport();
  await button(page, "Match case").click();
  await expect(line(page, 1500).locator("mark")).toBeInViewport();

  await button(page, "Regular expression").click();
  await field(page).fill("^Error: .*table$");
  await button(page, "Share").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(Object.fromEntries(new URLSearchParams(link.split("#")[1]))).toEqual({
    find: "^Error: .*table$",
    case: "1",
    word: "1",
    regex: "1",
  });
  await expect(line(page, 700).locator("mark")).toHaveText(["Error", ": no such table"]);

  await field(page).press("Escape");
  await expect(page).toHaveURL(`/${key}`);
  await expect(page.locator("mark")).toHaveCount(0);
});

test("a bad or endless pattern says so, even from a link, and the next one works", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload(`${"a".repeat(60)}!\n${"b".repeat(20_000)} end\n`);
  await reader(page).open(`${key}#find=${encodeURIComponent("(a+)+$")}&regex=1&only=0`);
  await expect(status(page)).toContainText("too slow", { timeout: 15_000 });
  await expect(line(page, 1)).toBeVisible();

  await field(page).fill("(a");
  await expect(status(page)).toHaveText("Bad pattern: unterminated group");
  await field(page).fill("^b+ end$");
  await expect(status(page)).toHaveText("1 of 1");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("only matching lines keep their numbers, through a reload, an edited address and Back", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload(TEXT);
  await reader(page).open(`${key}#find=error&word=1&only=0`);
  await expect.poll(numbers(page)).toEqual([700, 1500]);
  await expect(field(page)).toHaveValue("error");
  await expect(field(page)).not.toBeFocused();

  await page.getByLabel("Lines of context").selectOption("1");
  await expect.poll(numbers(page)).toEqual([699, 700, 701, 1499, 1500, 1501]);
  await line(page, 1500).locator("[data-number]").click();
  await expect(page).toHaveURL(/#L1500&find=error&word=1&only=1$/);
  await page.reload();
  await expect.poll(numbers(page)).toEqual([699, 700, 701, 1499, 1500, 1501]);

  await page.goto(`/${key}#find=nowhere&only=0`);
  await expect(status(page)).toHaveText("No matches");
  await expect.poll(numbers(page)).toEqual([]);
  await page.goBack();
  await expect(page.locator("[data-selected]")).toHaveText([SPECIAL[1500]]);
  await expect(status(page)).toHaveText("2 matches");

  await button(page, "Next match").click();
  await button(page, "Next match").click();
  await expect(status(page)).toHaveText("2 of 2");
  await button(page, "Close find").click();
  await expect(page).toHaveURL(/#L1500$/);
  await expect(line(page, 1502)).toBeInViewport();
});

test("a link's line wins over its first match, and a link to a file keeps the search", async ({
  guest,
  page,
}) => {
  const files = ["a.txt", "b.txt"].map((name) => ({ name, content: TEXT }));
  await reader(page).open(`${(await guest.create({ files })).key}#L1200&find=error`);
  await expect(status(page)).toHaveText("8 matches");
  await expect(line(page, 1200)).toBeInViewport();
  await button(page, "Next match").click();
  await expect(line(page, 1500).locator("mark")).toBeInViewport();

  await page.getByRole("link", { name: "b.txt" }).first().click();
  await expect(page.locator("#F2-L3 mark").first()).toBeInViewport();
  await expect(page).toHaveURL(/#F2&find=error$/);
});

test("a filter that leaves no line gives the reader's place back", async ({ guest, page }) => {
  await reader(page).open(`${(await guest.upload(TEXT)).key}#L1200`);
  await expect(line(page, 1200)).toBeInViewport();
  await reader(page).find("nowhere");
  await button(page, "Only matching lines").click();
  await expect.poll(numbers(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(line(page, 1200)).toBeInViewport();
});

test("a link with a level opens on the first match at that level", async ({ guest, page }) => {
  const special: Record<number, string> = {
    200: "INFO slow",
    500: "WARN slow",
    1000: "WARN slow",
    2400: "ERROR failed",
  };
  const lines = Array.from(
    { length: 3000 },
    (_, n) => `2024-05-01T10:00:00Z ${special[n + 1] ?? `INFO step ${n}`}`,
  );
  const { key } = await guest.upload(lines.join("\n"));
  const release = await holdBack(page, /outline/);
  await reader(page).open(`${key}#find=slow&level=warning`);
  await expect(status(page)).toHaveText("1 of 3");
  release();
  await expect(status(page)).toHaveText("1 of 2");
  await expect(line(page, 500).locator("mark[aria-current]")).toBeInViewport();
});

test("a line that is chosen while a link's search waits for the text wins over the first match", async ({
  guest,
  page,
}) => {
  const failure = "src/a.c:12:5: error: unknown type name 'row'\n";
  const { key } = await guest.upload(TEXT.repeat(4) + failure);
  const release = await holdBack(page, /\/raw/);
  await page.goto(`/${key}#find=retry`);
  await expect(status(page)).toHaveText("Searching…");
  await page.getByRole("link", { name: "Line 8001" }).click();
  release();
  await expect(status(page)).toHaveText("4 matches");
  await expect(line(page, 8001)).toBeInViewport();
});

test("a link to a heading keeps the search, and takes the keyboard along", async ({
  guest,
  page,
}) => {
  const content = `[Down](#café) [Near](#café)\n\n${"text\n\n".repeat(80)}## Café\n\n[Far](#café)`;
  await reader(page).open(`${(await guest.create({ content, language: "md" })).key}#find=text`);
  // The source has as many matches, so the count does not show that the document was searched.
  await expect.poll(views(page).currentMatch).toEqual({ text: "text", isOnScreen: true });
  await expect(status(page)).toHaveText("1 of 80");
  await page.getByRole("link", { name: "Down" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Café" })).toBeInViewport();
  await expect(page).toHaveURL(/caf%C3%A9&find=text$/);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Far" })).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL(/#find=text$/);
});

test("showing the text in another way searches again, and leaves the reader in place", async ({
  guest,
  page,
}) => {
  await reader(page).open((await guest.upload(`\u001B[31mred\n${TEXT}`)).key);
  await reader(page).find("no such table");
  await expect(current(page)).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, "As in a terminal").click();
  await expect(status(page)).toHaveText("1 match");
  await expect(line(page, 1)).toBeInViewport();
});

test("behind a password, Find works offline, and only a filter enters the address", async ({
  guest,
  page,
  context,
}) => {
  const { key } = await guest.create({ content: TEXT, password: "right" });
  await page.goto(`/${key}#find=retry&only=0`, { waitUntil: "networkidle" });
  await reader(page).password.fill("right");
  await reader(page).password.press("Enter");
  await expect(status(page)).toHaveText("1 of 1");
  await context.setOffline(true);

  await button(page, "Only matching lines").click();
  await field(page).fill("such table");
  await field(page).blur();
  await expect(line(page, 700).locator("mark")).toBeInViewport();
  await expect(page).toHaveURL(`/${key}`);
  await button(page, "Only matching lines").click();
  await expect(page).toHaveURL(/#find=such\+table&only=0$/);

  await button(page, "Regular expression").click();
  await expect(status(page)).toContainText("Check your connection");
  await expect(line(page, 701)).toBeInViewport();
  await context.setOffline(false);
  await field(page).press("Enter");
  await expect(status(page)).toHaveText("1 of 1");
});

for (const width of [320, 1280]) {
  test(`at ${width} px the bar opens without moving the text, and fits`, async ({
    guest,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await reader(page).open(`${(await guest.upload(TEXT)).key}#L700`);
    await expect(line(page, 700)).toBeInViewport();
    const { y } = await line(page, 700).boundingBox();
    await button(page, "Find").click();
    expect((await line(page, 700).boundingBox()).y).toBeCloseTo(y, -0.5);
    await expect(page.getByRole("search")).toBeInViewport({ ratio: 1 });

    await field(page).fill("error");
    await button(page, "Only matching lines").click();
    await expect(status(page)).toHaveText("3 of 4");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectNoAxeViolations(page);
  });
}
