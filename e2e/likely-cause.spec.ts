import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { line, reader } from "./support/pages";
import { utf16 } from "./support/samples";
import { expect, test } from "./support/test";

const CAUSE = "src/cart.c:7:3: error: 'count' undeclared";
const steps = (count: number): string => "cc -c src/errors.c\ncc -c src/util.c\n".repeat(count / 2);
const failing = (cause = CAUSE): string =>
  `2026-03-01T10:00:00Z ${cause.replace("error:", "\x1b[31merror:\x1b[0m")}\nmake: *** [all] Error 1\n`;

/** It fails at line 4,001, well after the text that a page holds. */
const LONG_LOG = steps(4000) + failing();

const card = (page: Page) => page.getByRole("region", { name: "Likely cause" });
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

test("a program finds the cause early in a log's page and embed, and in no other", async ({
  guest,
}) => {
  const { key } = await guest.upload(LONG_LOG);
  for (const path of [`/${key}`, `/embed/${key}`]) {
    const { text, headers } = await guest.get(path);
    const [head, body] = text.split("<body");
    const [aboveTheLog] = body.split('id="L1"');
    expect(aboveTheLog).toMatch(/Likely cause.*Line 4001.*src\/cart\.c:7:3: error: /s);
    expect(head).not.toContain("undeclared");
    expect(headers["cache-control"]).toContain("s-maxage");
  }

  const wide = await guest.upload(utf16(steps(2) + failing()));
  expect((await guest.get(`/${wide.key}`)).text).toContain("Line 3");

  for (const fields of [
    { content: `def main():\n    print("${CAUSE}")\n    return 1\n`, language: "python" },
    { content: LONG_LOG, password: "right" },
    { content: LONG_LOG, burn_after_reading: true },
  ]) {
    const other = await guest.create(fields);
    expect((await guest.get(`/${other.key}`)).text).not.toContain("Likely cause");
  }
});

test("a click goes to the cause every time, and a double click selects", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload(LONG_LOG);
  await reader(page).open(key);
  await expectNoAxeViolations(page);

  for (const target of [card(page).getByRole("link"), card(page).getByText(CAUSE)]) {
    await target.click();
    await expect(line(page, 4001)).toBeInViewport();
    await expect(page).toHaveURL(`/${key}#L4001`);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(line(page, 1)).toBeInViewport();
  }

  await page.clock.install();
  await card(page)
    .getByText(CAUSE)
    .dblclick({ position: { x: 8, y: 8 } });
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => [String(getSelection()), scrollY])).toEqual(["src", 0]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a revealed paste's card names the file, hides nothing, and leaves room for the text", async ({
    guest,
    page,
  }) => {
    const turned = `${CAUSE} \u202Eexe.txt ${"and more ".repeat(100)}`;
    const files = [
      { name: "notes.txt", content: "Built on Tuesday.\n" },
      { name: "build.log", content: steps(4000) + failing(turned) },
      { name: "test.log", content: `${steps(40)}Error: no database\n` },
    ];
    const { key } = await guest.create({ files, burn_after_reading: true });
    await page.goto(`/${key}`, { waitUntil: "networkidle" });
    await reader(page).reveal.tap();

    await expect(card(page).getByRole("link")).toHaveText("build.log Line 4001");
    await expect(card(page)).toContainText("undeclared <U+202E>exe.txt");
    const brokenWords = await card(page)
      .locator("strong")
      .evaluate(({ childNodes }) =>
        [...childNodes].flatMap((node) =>
          [...(node.nodeValue ?? "").matchAll(/[a-z]+/g)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return range.getClientRects().length > 1;
          }),
        ),
      );
    expect(brokenWords).toEqual([]);
    await expect(line(page, 1)).toBeInViewport();
    await card(page).getByText("Another possible cause").tap();
    await expectNoAxeViolations(page);
    await card(page).getByRole("link", { name: "no database" }).tap();
    await expect(page.locator("#F3-L41")).toBeInViewport();
    await card(page).getByText(CAUSE).tap();
    await expect(page.locator("#F2-L4001")).toBeInViewport();
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the link leads to the line, or to the raw lines around it", async ({ guest, page }) => {
    const short = await guest.upload(steps(100) + failing());
    await page.goto(`/${short.key}`);
    await card(page).getByRole("link").click();
    await expect(line(page, 101)).toBeInViewport();

    const { key } = await guest.upload(LONG_LOG);
    await page.goto(`/${key}`);
    await card(page).getByRole("link").click();
    await expect(page).toHaveURL(new RegExp(`/raw/${key}\\?lines=3996-`));
    await expect(page.locator("body")).toContainText("'count' undeclared");
  });
});
