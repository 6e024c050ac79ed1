import type { Page } from "@playwright/test";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";
import type { Visitor } from "./support/visitor";

async function preview(page: Page, guest: Visitor, content: string) {
  await page.goto(`/${(await guest.create({ content, language: "markdown" })).key}`);
  await actions(page).ready();
  await page.getByRole("button", { name: "Preview" }).click();
  return page.getByRole("article");
}

test("tables, tasks, entities and links within the text work", async ({ guest, page }) => {
  const article = await preview(
    page,
    guest,
    "[Down](#the-end) &copy; ~~old~~[^n]\n\n|a|\n|-:|\n|1|\n\n- [x] ship\n\n# The end\n\n[^n]: Note",
  );

  await expect(article.getByRole("cell", { name: "1" })).toBeVisible();
  await expect(article.getByRole("checkbox")).toBeChecked();
  await expect(article).toContainText("©");
  await article.getByRole("link", { name: "Down" }).click();
  await expect(article.locator(":target")).toHaveText("The end");
  await article.getByRole("link", { name: "1", exact: true }).click();
  await expect(article.locator(":target")).toContainText("Note");
});

test("markup stays text, images become links, and ids keep apart", async ({
  guest,
  page,
  site,
}) => {
  const image = `${site.url}/pixel.png`;
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  const script = "<script>document.title = 'ran'</script>";

  const article = await preview(
    page,
    guest,
    `# location\n\n${script}\n\n![chart](${image}) <img src="${image}"> [run](javascript:void(0)) [near](dl/x)`,
  );

  await expect(article).toContainText(script);
  await expect(article.locator("script, img, #location")).toHaveCount(0);
  await expect(article.locator("a")).toHaveText(["Image: chart"]);
  await expect(article.locator("a")).toHaveAttribute("rel", "noreferrer nofollow ugc");
  expect(requested).not.toContain(image);
});

test("a 300-character word overflows nothing", async ({ guest, page }) => {
  const word = "w".repeat(300);
  await page.setViewportSize({ width: 390, height: 720 });

  const article = await preview(
    page,
    guest,
    `# ${word}\n\n${word} \`${word}\`\n\n- ${word}\n\n|${word}|\n|-|\n\n    ${word}`,
  );

  await expect(article.getByRole("heading")).toBeVisible();
  for (const box of [article, page.locator("html")]) {
    expect(await box.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
});

for (const [kind, content, message] of [
  ["long", "word ".repeat(50_000), "up to 200,000 characters"],
  ["deep", `${">".repeat(5000)} x`, "too intricate"],
] as const) {
  test(`a text that is too ${kind} is declined with the reason`, async ({ guest, page }) => {
    await preview(page, guest, content);

    await expect(page.getByText(message)).toBeVisible();
  });
}

test("a text that is too slow to parse is declined with the reason", async ({ guest, page }) => {
  await page.clock.install();
  await preview(page, guest, "*a _b ".repeat(15_000) + "c* d_ ".repeat(15_000));

  // The time limit starts once the parser has loaded, which the page does not show.
  await expect
    .poll(async () => {
      await page.clock.fastForward(10_000);
      return page.getByText("too intricate").isVisible();
    })
    .toBe(true);
});
