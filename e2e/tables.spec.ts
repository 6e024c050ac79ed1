import type { Locator, Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { button } from "./support/owner-pages";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";

const column = (page: Page, index: number) => page.locator(`td[data-column="${index}"]`);
const filter = (page: Page) => page.getByLabel("Filter rows");
const frame = (page: Page) => page.locator("[data-file]:has(table)");
const current = (page: Page) => page.locator("mark[aria-current]");

async function copied(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read"]);
  await page.keyboard.press("ControlOrMeta+C");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Nothing lies over it, such as a bar that sticks to the top. */
const expectUncovered = (target: Locator): Promise<void> =>
  expect
    .poll(() =>
      target.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    )
    .toBe(true);

const SHEET = [
  "Umsätze 2024;;",
  ";;",
  "Artikel;Preis;Notiz",
  'Käse;1.234,50;"zwei\nZeilen"',
  "007;-3,5;=1+1",
  "Öl;;<b>error</b>",
  "Äpfel;20;2024-01-01 10:00:00 ERROR",
  "Summe;1.251,00;",
].join("\r\n");

test("a spreadsheet's file with no name opens as a table that sorts, filters and copies", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload(Buffer.from(`\uFEFF${SHEET}`, "utf16le"));
  await reader(page).open(key);
  const inFileOrder = ["Käse", "007", "Öl", "Äpfel", "Summe"];
  await expect(column(page, 0)).toHaveText(inFileOrder);
  await expect(page.getByRole("cell", { name: "<b>error</b>" })).toBeVisible();
  await expect(frame(page).getByText("Umsätze 2024")).toBeVisible();

  await button(page, "Preis").press("Enter");
  await expect(column(page, 0)).toHaveText(["007", "Äpfel", "Käse", "Öl", "Summe"]);
  await expect(page.locator('[aria-sort="ascending"]')).toHaveText("Preis");
  await expectNoAxeViolations(page);
  await page.keyboard.press("Enter");
  await expect(column(page, 0)).toHaveText(["Käse", "Äpfel", "007", "Öl", "Summe"]);
  await page.keyboard.press("Enter");
  await expect(column(page, 0)).toHaveText(inFileOrder);

  await line(page, 4)
    .getByText("Käse")
    .click({ position: { x: 1, y: 5 } });
  await line(page, 6)
    .getByRole("cell")
    .last()
    .click({ modifiers: ["Shift"] });
  expect(await copied(page)).toBe(`Käse\t1.234,50\t"zwei\nZeilen"\n007\t-3,5\t'=1+1`);

  await filter(page).fill("error");
  await expect(page.getByText("2 of 5 rows")).toBeVisible();
  await page.getByRole("link", { name: "Line 8" }).click();
  await expect(page).toHaveURL(/#L8$/);

  // A link brings back a row that the filter left out.
  await page.goto(`/${key}#L5`);
  await expect(line(page, 4)).toHaveAttribute("data-selected");
  await expect(filter(page)).toHaveValue("");

  await page.getByLabel("Header").uncheck();
  await expect(button(page, "Column B")).toBeVisible();
  await expect(column(page, 0)).toHaveText(["Artikel", ...inFileOrder]);
});

test("a .csv full of errors is a table, and one with an open quote is text", async ({
  guest,
  page,
}) => {
  const events = "2025-01-01 10:00:00,ERROR,Error: no such table\nexit code 1,,\n".repeat(20);
  const files = [
    { name: "events.csv", content: events },
    { name: "cut.csv", content: 'a,b\n1,"open\n2,3\n' },
  ];
  await reader(page).open((await guest.create({ files })).key);
  await expect(page.getByRole("table", { name: "events.csv" })).toBeVisible();
  await expect(page.getByText("Shown as text. A quote on line 2 is not closed")).toBeVisible();
  expect(await reader(page).texts()).toEqual([files[1]?.content]);
});

test("on a phone, links, Find and copying reach all of 100,000 sorted rows", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const rows = Array.from({ length: 100_000 }, (_, n) => `${n}\t${n % 40_000 === 5 ? "pin" : ""}`);
  const member = await apiMember(site, "paid");
  const { key } = await member.create({
    content: ["id\tnote", ...rows].join("\n"),
    language: "tsv",
  });
  await reader(page).open(key);
  await expect(page.getByRole("table")).toHaveAttribute("aria-rowcount", "100001");
  await button(page, "id").dblclick();
  await expect(column(page, 0).first()).toHaveText("99999");

  await page.goto(`/${key}#L70002`);
  await expectUncovered(line(page, 70_002).getByRole("cell", { name: "70000" }));
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectUncovered(button(page, "id"));
  expect(await page.getByRole("row").count()).toBeLessThan(100);

  await frame(page).press("End");
  await expectUncovered(line(page, 2).getByRole("cell").first());

  await frame(page).press("ControlOrMeta+A");
  expect(await copied(page)).toBe(["id\tnote", ...rows.toReversed()].join("\n"));

  await reader(page).find("pin");
  for (const id of ["80005", "40005", "5"]) {
    await expect(
      page
        .locator("tr", { has: current(page) })
        .getByRole("cell")
        .first(),
    ).toHaveText(id);
    await expectUncovered(current(page));
    await page.keyboard.press("Enter");
  }
});

test("Find reaches the far columns and the depths of a huge cell, and paper says where it stops", async ({
  guest,
  page,
}) => {
  const names = Array.from({ length: 500 }, (_, n) => `c${n}`);
  const cells = names.map((_, n) => (n === 300 ? `${"word ".repeat(50_000)}pin` : n));
  const { key } = await guest.create({
    content: `${names.join()}\n${cells.join()}\n`,
    language: "csv",
  });
  await reader(page).open(key);
  await expect(page.getByText("1 row", { exact: true })).toBeVisible();
  expect(await page.getByRole("cell").count()).toBeLessThan(60);

  await reader(page).find("pin");
  await expectUncovered(current(page));
  await expectUncovered(button(page, "c300"));
  await button(page, "Next").last().click();
  await expect(page.getByText("Part 1 of 26")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThan(
    1,
  );

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.getByText("The printout stops at 1 row and 12 columns.")).toBeVisible();
});
