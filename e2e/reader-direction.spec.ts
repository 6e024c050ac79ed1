import type { Locator } from "@playwright/test";
import { editor } from "./support/editor-page";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 390, height: 800 } });

const HEBREW = "שלום, זה Offcut.";

/** The side on which a text's last character, its full stop, is drawn. */
const endOf = (element: Locator) =>
  element.evaluate((each) => {
    const walker = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
    const boxes: number[] = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (let at = 0; at < node.textContent.trimEnd().length; at++) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        boxes.push(range.getBoundingClientRect().x);
      }
    }
    return boxes.at(-1) === Math.min(...boxes) ? "left" : "right";
  });

test("each line of prose runs its own way, and its number stays on the left", async ({
  guest,
  page,
}) => {
  const content = `${HEBREW}\nIn English.\n\u200FStill English.\nمرحبا بالعالم.\n`;
  await reader(page).open((await guest.create({ content, title: HEBREW })).key);

  const ends = await Promise.all([1, 2, 3, 4].map((number) => endOf(line(page, number))));
  expect(ends).toEqual(["left", "right", "right", "left"]);
  expect(await endOf(page.getByRole("heading"))).toBe("left");

  await line(page, 1).click({ position: { x: 370, y: 10 } });
  await line(page, 4).click({ position: { x: 25, y: 10 }, modifiers: ["Shift"] });
  await expect(page).toHaveURL(/#L4$/);
});

test("code, logs and terminal output stay left to right", async ({ guest, page }) => {
  const files = [
    { name: "a.py", content: `# ${HEBREW}` },
    { name: "a.log", content: HEBREW },
    { name: "a.txt", content: `\u001B[31m${HEBREW}` },
  ];
  await reader(page).open((await guest.create({ files })).key);

  const rows = await page.locator("[data-line]").all();
  expect(await Promise.all(rows.map(endOf))).toEqual(["right", "right", "right"]);
});

test("a preview's blocks run their own way, and an override turns nothing", async ({
  guest,
  page,
}) => {
  const blocks = [
    `# ${HEBREW}`,
    `- ${HEBREW}`,
    `> \`ls\` ${HEBREW}`,
    `\`\`\`\n${HEBREW}\n\`\`\``,
    "a &#x202E;b c.",
  ];
  await reader(page).open(
    (await guest.create({ content: blocks.join("\n\n"), language: "md" })).key,
  );

  const shown = page.locator("article > *");
  await expect(shown.last()).toHaveText("a [U+202E]b c.");
  const ends = await Promise.all((await shown.all()).map(endOf));
  expect(ends).toEqual(["left", "left", "left", "right", "right"]);
});

test("the editor's title follows what is typed", async ({ page }) => {
  const form = editor(page);
  await form.open();

  await expect(form.title).toHaveCSS("unicode-bidi", "plaintext");
});
