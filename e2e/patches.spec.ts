import type { Locator, Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";

const PATCH = `commit 0123456789abcdef0123456789abcdef01234567
Author: A <a@example.com>

    Wait longer

diff --git a/retry.py b/retry.py
index 1111111..2222222 100644
--- a/retry.py
+++ b/retry.py
@@ -41,3 +41,4 @@ class Client:
 def retry():
-    wait(3)
+    wait(30)
+    log("${"again ".repeat(60)}needle")
     return None
diff --git a/old.md b/new.md
similarity index 100%
rename from old.md
rename to new.md
`;

const changes = (page: Page): Locator => page.getByRole("group", { name: "Changes" });
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
const topOf = async (row: Locator): Promise<number | undefined> => (await row.boundingBox())?.y;

async function open(page: Page, { key }: { key: string }): Promise<void> {
  await reader(page).open(key);
  await expect(changes(page).locator("[data-line]").first()).toBeAttached();
}

async function copied(page: Page): Promise<string> {
  await page.keyboard.press("Control+c");
  return page.evaluate(() => navigator.clipboard.readText());
}

const select = (page: Page, from: string, to: string): Promise<void> =>
  page.evaluate(
    (ends) => {
      const [first, last] = ends.map((each) => document.querySelector(`${each} [data-text]`));
      if (first && last) getSelection()?.setBaseAndExtent(first, 0, last, 1);
    },
    [from, to],
  );

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a piped patch is shown side by side, or unified by choice and on a phone", async ({
  guest,
  page,
}) => {
  await open(page, await guest.create({ content: PATCH }));

  await expect(page.getByRole("list", { name: "Changed files" }).getByRole("link")).toHaveText([
    "retry.py +2 −1",
    "old.md → new.md renamed",
  ]);
  await expect(page.getByRole("deletion")).toHaveText("-    wait(3)");
  await expect(page.locator("[data-changed]")).toHaveText(["3", "30"]);
  await expect(line(page, 11).locator('[data-tone="magenta"]')).toHaveText("def");
  await expect(line(page, 14).locator("a")).toHaveAttribute("data-after", "43");
  expect(await topOf(line(page, 13))).toBe(await topOf(line(page, 12)));
  await expectNoAxeViolations(page);

  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.locator("[data-side]")).toHaveCount(0);
  await page.setViewportSize({ width: 1280, height: 800 });
  await press(page, "Side by side");
  await page.reload();
  await expect(page.getByRole("deletion")).toBeVisible();
  await expect(page.locator("[data-side]")).toHaveCount(0);
});

test("links, Find, Wrap and copying work on the source's lines", async ({ guest, page }) => {
  const coloured = PATCH.replace(/^(diff|[-+]).*/gm, "\u001B[1m$&\u001B[m");
  await open(page, await guest.create({ content: coloured }));

  await line(page, 13).locator("a").click();
  await expect(page).toHaveURL(/#L13$/);
  await expect(page.locator("[data-selected]")).toHaveText("+    wait(30)");

  await select(page, '[data-cell="11"][data-side="after"]', "#L13");
  expect(await copied(page)).toBe("def retry():\n    wait(30)");
  await select(page, "#L11", "#L15");
  expect(await copied(page)).toBe("def retry():\n    wait(3)\n    return None");
  await page.keyboard.press("Control+a");
  expect(await copied(page)).toBe(PATCH);

  await press(page, "Wrap lines");
  await expect(line(page, 7)).toHaveCount(0);
  await reader(page).find("2222222");
  await expect(line(page, 7).locator("mark")).toHaveText("2222222");
  await page.getByRole("searchbox").fill("needle");
  await expect(page.locator("mark[aria-current]")).toHaveText("needle");
  await expect(page.locator("mark[aria-current]")).toBeInViewport();
  await expect(line(page, 14).locator("a")).toBeInViewport();
});

test("of 5,000 files and a huge line, only what is near is laid out, and all is reached", async ({
  guest,
  page,
}) => {
  const fileOf = (name: string, added: string): string =>
    `--- ${name}\n+++ ${name}\n@@ -1 +1 @@\n-a\n+${added}\n`;
  const files = Array.from({ length: 5000 }, (_, n) => fileOf(`f${n}.c`, "b"));
  const content = files.with(4000, fileOf("huge.js", `${"x,".repeat(100_000)}needle`)).join("");
  await open(page, await guest.create({ content }));

  await page.getByRole("link", { name: "f200.c" }).click();
  await expect(page.getByRole("heading", { name: "f200.c" })).toBeInViewport();
  await page.keyboard.press("Control+a");
  expect((await copied(page)) === content).toBe(true);

  await reader(page).find("needle");
  await expect(page.locator("mark[aria-current]")).toBeInViewport();
  expect(await page.locator("[data-line]").count()).toBeLessThan(1000);
});

test("a text without hunks stays text, and says so", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "1c1\n< a\n---\n> b\n", language: "diff" });
  await reader(page).open(key);
  await expect(page.getByText("Shown as text. It holds no changes")).toBeVisible();
  await expect(line(page, 2)).toHaveText("< a");
});
