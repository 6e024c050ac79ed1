import { expectNoAxeViolations } from "./support/accessibility";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";

test.use({
  viewport: { width: 390, height: 800 },
  permissions: ["clipboard-read", "clipboard-write"],
});

const SOURCE = 'const greeting = "hello"; // first\n\nexport function greet() {\n  return 42;\n}\n';
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("code is highlighted in a worker, and nothing moves", async ({ guest, page }) => {
  const { key } = await guest.create({ content: SOURCE, language: "js" });
  await page.goto(`/${key}`, { waitUntil: "commit" });
  const before = await line(page, 4).boundingBox();

  await expect(line(page, 1).locator('[data-tone="green"]')).toHaveText('"hello"');
  expect(page.workers()).toHaveLength(1);
  expect(await line(page, 4).boundingBox()).toEqual(before);
});

test("a comment stays a comment across blocks", async ({ guest, page }) => {
  const { key } = await guest.create({ content: `/*\n${"if\n".repeat(140)}*/\n`, language: "c" });
  await page.goto(`/${key}`);
  await expect(line(page, 2).locator('[data-tone="grey"]')).toBeVisible();
  await line(page, 135).scrollIntoViewIfNeeded();
  await expect(line(page, 135).locator('[data-tone="grey"]')).toBeVisible();
});

test("selecting all, or dragging, copies the text alone", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "a\n\nb", title: "A title" });
  await reader(page).open(key);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  expect(await clipboard(page)).toBe("a\n\nb");

  await page.evaluate(() => navigator.clipboard.writeText(""));
  await line(page, 1).click();
  const [from, to] = [
    await line(page, 1).getByRole("link", { includeHidden: true }).boundingBox(),
    await line(page, 3).boundingBox(),
  ];
  await page.mouse.move(from.x + from.width + 1, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(to.x + 200, to.y + 10, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press("Control+c");
  expect(await clipboard(page)).toBe("a\n\nb");
});

test("a number stands beside its line after a wrapped one, and the wrap switch is remembered", async ({
  guest,
  page,
}) => {
  const { key } = await guest.create({ content: `${"x".repeat(500)}\nb` });
  await reader(page).open(key);
  const number = await line(page, 2).locator('[data-number="2"]').boundingBox();
  expect((await line(page, 1).boundingBox()).height).toBeGreaterThan(100);
  expect(Math.abs(number.y - (await line(page, 2).boundingBox()).y)).toBeLessThan(5);
  const firstLetterDrop = await line(page, 1).evaluate((row) => {
    const letters = new Range();
    letters.selectNodeContents(row.lastChild);
    return letters.getClientRects()[0].top - row.getBoundingClientRect().top;
  });
  expect(firstLetterDrop).toBeLessThan(5);

  await page.getByRole("button", { name: "Wrap lines" }).click();
  await page.reload();
  expect((await line(page, 1).boundingBox()).height).toBe(20);
  await expect(page.getByRole("button", { name: "Wrap lines", pressed: false })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a range of lines is linked by Shift and by the keyboard", async ({ guest, page }) => {
  const { key } = await guest.create({
    files: [
      { name: "a.txt", content: "a" },
      { name: "b.js", content: SOURCE },
    ],
  });
  await reader(page).open(key);
  await page.locator("#F2-L4 a").click();
  await page.locator("#F2-L3 a").click({ modifiers: ["Shift"] });
  await expect(page).toHaveURL(/#F2-L3-L4$/);
  await expect(page.locator("[data-selected]")).toHaveCount(2);

  await page.keyboard.press("Control+f");
  await page.keyboard.type("#L1");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-selected]")).toHaveText(["a"]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("two taps link a range", async ({ guest, page }) => {
    await reader(page).open((await guest.create({ content: SOURCE })).key);
    await line(page, 1).locator("a").tap();
    await line(page, 4).locator("a").tap();
    await expect(page).toHaveURL(/#L1-L4$/);
  });
});

test("terminal output has its colours and its last progress, and can be seen as sent", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload("\u001B[31merror\u001B[0m\n10%\r100%\n");
  await reader(page).open(key);
  await expect(line(page, 1).locator('[data-tone="red"]')).toHaveText("error");
  await expect(line(page, 2)).toHaveText("100%");

  await page.getByRole("button", { name: "As in a terminal" }).click();
  await expect(line(page, 2).locator('[data-invisible="U+000D"]')).toBeVisible();
});

test("a direction override is marked, turns nothing round, and is still copied", async ({
  guest,
  page,
}) => {
  const content = "if (admin\u202E) return;\0";
  await reader(page).open((await guest.create({ content, language: "js" })).key);
  const left = async (text) =>
    (await line(page, 1).getByText(text, { exact: true }).boundingBox()).x;
  const mark = await page.locator('[data-invisible="U+202E"]').boundingBox();
  const nul = await page.locator('[data-invisible="U+0000"]').boundingBox();
  expect(await left("return")).toBeGreaterThan(mark.x);
  expect(await left("return")).toBeLessThan(nul.x);

  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  expect(await clipboard(page)).toBe(content);
});

test("several files come in order under an index, and a long title overflows nothing", async ({
  guest,
  page,
}) => {
  const files = ["b.txt", "a.txt"].map((name) => ({ name, content: `${name}\n`.repeat(100) }));
  await reader(page).open((await guest.create({ files, title: "w".repeat(200) })).key);
  const index = page.getByRole("navigation", { name: "Files" }).getByRole("link");
  await expect(index).toHaveText([/b\.txt/, /a\.txt/]);
  await index.last().click();
  await expect(page.locator("#F2-L1")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("the reader has no accessibility violations", async ({ guest, page }) => {
  const colours = [31, 32, 33, 34, 35, 36, 90, 41, 43, 7].map(
    (code) => `\u001B[${code}mtext\u001B[0m`,
  );
  const files = [
    { name: "out.log", content: `${colours.join("\n")}\u200B\n`.repeat(2) },
    { name: "a.js", content: SOURCE },
  ];
  await reader(page).open(`${(await guest.create({ files })).key}#L1-L10`);
  await expect(page.locator('#F2-L1 [data-tone="green"]')).toBeAttached();
  await reader(page).find("greet");
  await expect(page.locator("mark")).toHaveCount(2);
  await expectNoAxeViolations(page);
});

test("a line link that is copied out of a sentence marks its line", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "one\ntwo\nthree\n" });
  await reader(page).open(`${key}#L2).`);
  await expect(page.locator("[data-selected]")).toHaveText(["two"]);
});
