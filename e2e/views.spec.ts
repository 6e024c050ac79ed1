import { line, reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";
import { views } from "./support/views";

const filler = (count: number) =>
  Array.from({ length: count }, (_, index) => `Paragraph ${index}.\n\n`).join("");

// The list is on lines 403 and 404.
const GUIDE = `# Guide\n\n${filler(200)}- first **bold** step\n- second step\n\n${filler(200)}<details><summary>More</summary>\n\nThe last bold\nstep.\n\n</details>\n`;

test("Source stands beside a view and in the address, and Copy gives the source in both", async ({
  guest,
  page,
}) => {
  const content = "# Notes\r\n\r\nSome *words*.\r\n";
  const { key } = await guest.create({ content, language: "markdown" });
  const { source, button } = views(page);
  await reader(page).open(key);

  await expect(page.getByRole("heading", { name: "Notes" })).toBeVisible();
  await button("Copy").click();
  expect(await actions(page).clipboard()).toBe(content);

  await source.click();
  await expect(page).toHaveURL(new RegExp(`/${key}\\?view=source$`));
  await page.reload();
  await expect(source).toHaveAttribute("aria-pressed", "true");
  await expect(line(page, 3)).toHaveText("Some *words*.");

  await button("Preview").click();
  await expect(page.getByRole("article")).toContainText("Some words.");
  await expect(page).toHaveURL(new RegExp(`/${key}$`));
});

test("one line link leads to its place in the document and in the source", async ({
  guest,
  page,
}) => {
  const { key } = await guest.create({ content: GUIDE, language: "markdown" });
  const selected = page.getByRole("article").locator("[data-selected]");
  await reader(page).open(`${key}#L404`);

  await expect(selected).toHaveText("second step");
  await expect(selected).toBeInViewport();

  // A key ends the holding of the linked line, which would move blocks under the pointer.
  await page.keyboard.press("Shift");
  await page.getByText("first bold step").hover();
  await page.getByTitle("Link to line 403").click();
  await expect(page).toHaveURL(/#L403$/);
  await expect(selected).toHaveText("first bold step");

  await views(page).source.click();
  await expect(page).toHaveURL(/\?view=source#L403$/);
  await expect(line(page, 403)).toBeInViewport();
});

test("Find searches a document as it is shown, and opens what is folded", async ({
  guest,
  page,
}) => {
  const { key } = await guest.create({ content: GUIDE, language: "markdown" });
  const { found, currentMatch, source } = views(page);
  await reader(page).open(`${key}#find=bold+step`);

  await expect(found).toHaveText("1 of 2");
  await expect.poll(currentMatch).toEqual({ text: "bold step", isOnScreen: true });
  await page.getByRole("searchbox").press("Enter");
  await expect.poll(currentMatch).toEqual({ text: "bold\nstep", isOnScreen: true });
  await expect(page.getByText("The last bold")).toBeVisible();

  await source.click();
  await expect(found).toHaveText("No matches");
});

test("a filter of lines shows the source, and the document comes back after it", async ({
  guest,
  page,
}) => {
  const { key } = await guest.create({ content: GUIDE, language: "markdown" });
  await reader(page).open(`${key}#find=**bold&only=0`);

  await expect.poll(reader(page).texts).toEqual(["- first **bold** step\n"]);
  await page.getByRole("searchbox").press("Escape");
  await expect(page.getByRole("article")).toBeVisible();
});

test("a burned paste stays as text when its view cannot be loaded, and can try again", async ({
  guest,
  page,
}) => {
  const content = "# Only copy\n";
  const { key } = await guest.create({ content, language: "markdown", burn_after_reading: true });
  await page.route("**/_reader/markdown-*", (route) => route.abort());
  await page.goto(`/${key}`);
  await reader(page).reveal.click();

  await expect(page.getByText("Shown as text. Its view could not be loaded.")).toBeVisible();
  expect(await reader(page).texts()).toEqual([content]);

  await page.unrouteAll();
  await views(page).button("Preview").click();
  await expect(page.getByRole("heading", { name: "Only copy" })).toBeVisible();
});

test("a report that quotes a failure is a document, not a log", async ({ guest, page }) => {
  const content =
    'It fails:\n\n    Traceback (most recent call last):\n      File "a.py", line 1, in <module>\n    KeyError: 1\n';
  const { key } = await guest.create({ files: [{ name: "bug.md", content }] });
  await reader(page).open(key);

  await expect(page.getByRole("article")).toContainText("KeyError");
  await expect(page.getByText("Likely cause")).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a document is its source", async ({ guest, page }) => {
    const { key } = await guest.create({ content: "# Notes\n", language: "markdown" });
    await page.goto(`/${key}`);
    expect(await reader(page).texts()).toEqual(["# Notes\n"]);
    await expect(views(page).source).toBeHidden();
  });
});

test("a reload keeps the place in a document, and Back shows what its address says", async ({
  guest,
  page,
}) => {
  const content = `[Down](#middle)\n\n## Middle\n\n${GUIDE.replaceAll(".\n", `${" word".repeat(40)}.\n`)}`;
  await reader(page).open((await guest.create({ content, language: "markdown" })).key);
  await page.getByRole("link", { name: "Down" }).click();

  await page.keyboard.press("Shift");
  await page.getByText("second step").evaluate((step) => step.scrollIntoView());
  await page.waitForFunction(() => history.state?.place?.line > 400);
  await page.reload();
  await expect(page.getByRole("article").getByText("second step")).toBeInViewport();

  await views(page).source.click();
  await page.goBack();
  await expect(page.getByRole("article")).toBeVisible();
});

test("a link to a file stays on it when the documents above it are rendered", async ({
  guest,
  page,
}) => {
  const files = ["a", "b"].map((name) => ({ name: `${name}.md`, content: `# ${name}\n${GUIDE}` }));
  await reader(page).open(`${(await guest.create({ files })).key}#F2`);

  await expect(page.getByRole("heading", { name: "b", exact: true })).toBeInViewport();
});

test("Find starts where the reader is in a document, and says what it has not searched", async ({
  guest,
  page,
}) => {
  const content = `<!-- hunter2 -->\n\n\`\`\`mermaid\nnosuch\n\`\`\`\n\n${GUIDE}`;
  await reader(page).open((await guest.create({ content, language: "markdown" })).key);
  await page.getByText("This diagram is shown as code.").waitFor();
  await page.getByText("second step").evaluate((step) => step.scrollIntoView());

  await reader(page).find("Paragraph");
  await expect(views(page).found).toHaveText("201 of 400");
  await page.getByRole("searchbox").fill("hunter2");
  await expect(views(page).found).toHaveText("None in this view");
  await page.getByRole("searchbox").fill("nosuch");
  await expect(views(page).found).toHaveText("1 of 1");
});
