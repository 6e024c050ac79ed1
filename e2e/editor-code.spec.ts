import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { button, signedInOwner } from "./support/owner-pages";
import { png } from "./support/samples";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const found = (page: Page) => page.locator("search output");

/** Keeps back the code editor's script alone. The result lets it through. */
async function holdCodeEditor(page: Page): Promise<(fate?: "arrives" | "fails") => void> {
  let release: (fate?: string) => void = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/_next/**/*.js", async (route) => {
    const response = await route.fetch();
    const isHeld = (await response.text()).includes("cm-scroller");
    await (isHeld && (await released) === "fails" ? route.abort() : route.fulfill({ response }));
  });
  return release;
}

test("colours follow the choice, else the name, else the text", async ({ page }) => {
  const form = editor(page);
  const toned = (tone: string) => form.text.locator(`[data-tone=${tone}]`);
  await form.open();

  await form.paste("import os\n\ndef main():\n    return os.getcwd() # --here\n");
  await expect(toned("magenta")).toHaveText(["import", "def", "return"]);
  await expect(page.locator(".cm-lineNumbers")).toContainText("12345");
  await expectNoAxeViolations(page);
  await form.fileName.fill("a.sql");
  await expect(toned("grey")).toHaveText(["--here"]);
  await form.language.selectOption("text");

  await expect(form.text.locator("[data-tone]")).toHaveCount(0);
  await expect(form.text).toHaveAccessibleDescription(/Esc then Tab moves on/);
});

test("Enter keeps the indentation, and nothing else is added or changed", async ({
  page,
  guest,
}) => {
  const form = editor(page);
  const pasted = "<ul>\n  <li>\u202Eevil\u0007\u200B\u00A0\n\t\t</ul>  \n";
  await form.open();
  await form.language.selectOption("html");
  await form.paste(pasted);
  await expect(form.text.getByRole("img")).toHaveCount(3);
  await expect(form.text.getByRole("img").first()).toHaveAccessibleName("U+202E");

  await page.keyboard.type('  <p a="(\nx>');
  const typed = `${pasted}  <p a="(\n  x>`;
  await expect(form.text).toHoldText(typed);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("Control+Enter");

  expect(await guest.raw(await form.created())).toServe(typed);
});

test("Enter before or within an indentation leaves that line as it was", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("    a");

  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await expect(form.text).toHoldText("\n    a");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");

  await expect(form.text).toHoldText("\n \n    a");
});

test("a program's selection is replaced, however late the editor hears of it", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("שלום\n2\n3");

  await form.text.evaluate((box) => {
    getSelection()!.selectAllChildren(box);
    const language = document.querySelector<HTMLSelectElement>("[name=language]")!;
    language.value = "python";
    language.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await page.keyboard.insertText("mine\n2");
  await expect(form.text).toHoldText("mine\n2");

  // The browser tells of a selection late, at times after the text that replaces it.
  await page.evaluate(() =>
    addEventListener(
      "selectionchange",
      (event) => event.isTrusted && event.stopPropagation(),
      true,
    ),
  );
  // Most of a long text is not in the page.
  for (const next of ["short", "two\nlines", ""])
    for (const end of ["Home", "End"]) {
      await form.text.fill("line\n".repeat(5000));
      await page.keyboard.press(`ControlOrMeta+${end}`);
      if (end === "End") await form.title.focus();
      await form.text.fill(next);
      await expect(form.text).toHoldText(next);
    }
});

test("undo brings nothing of a discarded draft back", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("draft");
  await page.reload();
  await form.ready();
  await expect(form.text).toHoldText("draft");
  await form.text.press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await expect(form.text).toHoldText("draf");

  await button(page, "Discard").click();
  await form.text.press("ControlOrMeta+z");
  await page.keyboard.type("new");

  await expect(form.text).toHoldText("new");
});

test("Tab indents as the text does, and Shift+Tab leaves when it cannot", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("a:\n  b:\nc");

  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await expect(form.text).toHoldText("a:\n  b:\n  c");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");

  await expect(form.language).toBeFocused();
  await expect(form.text).toHoldText("a:\n  b:\nc");
});

test("find steps through matches, and replace changes one or all", async ({ page }) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("key=1\nKEY=2\nkeys=3\nkey=4");

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("key");
  await expect(found(page)).toHaveText("1 of 4, line 1");
  await button(page, "Whole word").click();
  await expect(form.text.locator("mark")).toHaveText(["key", "KEY", "key"]);
  await field(page, "Find").press("Enter");
  await expect(found(page)).toHaveText("2 of 3, line 2");
  await expectNoAxeViolations(page);

  await field(page, "Replace with").fill("$&");
  await button(page, "Replace").click();
  await expect(found(page)).toHaveText("2 of 2, line 4");
  await button(page, "Regular expression").click();
  await field(page, "Find").fill(String.raw`^(\w+)=(\d)$`);
  await field(page, "Replace with").fill("$2:$1");
  await button(page, "Replace all").click();
  await expect(form.text).toHoldText("1:key\n$&=2\n3:keys\n4:key");
  await expect(found(page)).toHaveText("Replaced 3");

  await field(page, "Find").fill("(");
  await expect(found(page)).toContainText("Unterminated group");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(form.text).toHoldText("key=1\n$&=2\nkeys=3\nkey=4");
});

test("a pattern that would never end leaves the page working, and is stopped", async ({ page }) => {
  const form = editor(page);
  await page.clock.install();
  await form.open();
  await form.text.fill(`${"a".repeat(60)}!`);
  await button(page, "Find and replace").click();
  await button(page, "Regular expression").click();

  await field(page, "Find").fill("(a+)+$");
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await found(page).textContent()).toContain("took too long");
  }).toPass();
  await field(page, "Find").fill("!");

  await expect(found(page)).toHaveText("1 of 1, line 1");
});

test("Markdown has a preview, with maths, diagrams and the pictures attached", async ({
  page,
  site,
}) => {
  await signedInOwner(page, site, "paid");
  const form = editor(page);
  await form.open();
  await form.text.fill(
    "# Report\n\n![The dot](dot.png)\n\n$x^2$\n\n```mermaid\ngraph LR\n  Start --> End\n```",
  );
  await form.fileName.fill("notes.md");
  await form.files.setInputFiles({ name: "dot.png", mimeType: "image/png", buffer: png });

  await button(page, "Preview").click();
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview.getByRole("heading")).toHaveText("Report");
  await expect(preview.getByAltText("The dot")).toHaveJSProperty("naturalWidth", 1);
  await expect(preview.locator("math msup")).toBeAttached();
  await expect(preview.getByRole("img", { name: /^Diagram/ })).toHaveAttribute("src", /Start/);
  await expectNoAxeViolations(page);
  await button(page, "Preview").click();

  await expect(form.text).toBeFocused();
});

test("an input method composes, and lines of prose run their own way", async ({
  page,
  context,
}) => {
  const form = editor(page);
  const keyboard = await context.newCDPSession(page);
  await form.open();

  for (const text of ["に", "にほ", "にほん"])
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "日本" });
  await page.keyboard.type("\nשלום");

  await expect(form.text).toHoldText("日本\nשלום");
  await expect(form.text.getByText("שלום")).toHaveCSS("direction", "rtl");
  await form.language.selectOption("python");
  await expect(form.text.getByText("שלום")).toHaveCSS("direction", "ltr");
});

test("the editor's styles pass the page's policy in a fork behind a gate", async ({
  page,
  guest,
}) => {
  const { key } = await guest.create({ content: "only copy", burn_after_reading: true });
  await page.goto(`/${key}`);
  await button(page, "Reveal").click();
  await button(page, "More").click();

  await page.getByText("Fork").click();

  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await expect(editor(page).text).toBeFocused();
});

test.describe("before the code editor has come", () => {
  test("it waits for a composition, and takes over the selection", async ({ page, context }) => {
    const form = editor(page);
    const keyboard = await context.newCDPSession(page);
    const release = await holdCodeEditor(page);
    await page.goto("/", { waitUntil: "commit" });
    await form.text.pressSequentially("one ");
    await keyboard.send("Input.imeSetComposition", {
      text: "に",
      selectionStart: 1,
      selectionEnd: 1,
    });

    release();
    await page.waitForLoadState("networkidle");
    await expect(form.text).toHaveJSProperty("tagName", "TEXTAREA");
    await keyboard.send("Input.insertText", { text: "二" });
    await page.keyboard.press("Shift+ArrowLeft");
    await form.ready();
    await page.keyboard.press("Shift+ArrowLeft");
    await expect(form.text).toHoldText("one 二");
    await page.keyboard.type("!");

    await expect(form.text).toHoldText("one!");
  });

  test("Ctrl+Enter waits for the script, unless typing goes on or a draft comes back", async ({
    page,
    guest,
  }) => {
    const form = editor(page);
    let release = () => {};
    let released: Promise<void>;
    await page.route("**/*.js", (route) => released.then(() => route.continue()));
    async function sendEarly(text: string): Promise<void> {
      released = new Promise((resolve) => (release = resolve));
      await page.goto("/", { waitUntil: "commit" });
      await form.text.fill(text);
      await form.text.press("Control+Enter");
    }
    await sendEarly("half");
    await page.keyboard.type(" and");
    release();
    await form.ready();
    await page.keyboard.type(" more");
    await expect(form.text).toHoldText("half and more");

    await sendEarly("beside a draft");
    release();
    await button(page, "Discard").click();
    await expect.poll(() => storedText(page)).not.toContain("half");
    await sendEarly("early");
    release();

    expect(await guest.raw(await form.created())).toServe("early");
  });

  test("markup in a fork stays text", async ({ page, guest }) => {
    const content = '\n</textarea><h2 id="out">&lt;&amp;</h2><!-- $& "';
    const { key } = await guest.create({ content });
    await page.route("**/*.js", (route) => route.abort());

    await page.goto(`/?fork=${key}`);

    await expect(editor(page).text).toHaveValue(content);
    await expect(page.locator("#out")).toHaveCount(0);
  });

  test("a NUL in another line outlasts typing in the plain box", async ({ page, guest }) => {
    const { key } = await guest.create({ content: "one\n\0two\n" });
    const form = editor(page);
    const release = await holdCodeEditor(page);
    await page.goto(`/?fork=${key}`, { waitUntil: "commit" });

    await form.text.press("ControlOrMeta+Home");
    await page.keyboard.type("> ");
    release();
    await form.create.click();

    expect(await guest.raw(await form.created())).toServe("> one\n\0two\n");
  });

  test("a long paste is kept out of sight, and then shown", async ({ page }) => {
    const form = editor(page);
    const long = "ok\n".repeat(50_000);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/*.js", (route) => released.then(() => route.continue()));
    await page.goto("/", { waitUntil: "commit" });
    await form.text.pressSequentially("log:");

    await form.paste(long);
    await expect(page.getByText("This long text will show")).toBeVisible();
    await expect(form.text).toHaveCount(0);
    release();
    await form.ready();
    await page.keyboard.type("end");

    await expect(form.text).toHoldText(`log:${long}end`);
  });

  test("if it never comes, the plain box makes the paste", async ({ page, guest }) => {
    const form = editor(page);
    (await holdCodeEditor(page))("fails");
    await page.goto("/", { waitUntil: "networkidle" });

    await form.text.pressSequentially("plain");
    await expect(form.text).toHaveValue("plain");
    await page.keyboard.press("Control+Enter");

    expect(await guest.raw(await form.created())).toServe("plain");
  });
});

for (const [shape, piece] of [
  ["lines", "a line of a log, with a word in it\n"],
  ["one line", '{"words":"with no line break"},    '],
] as const) {
  test(`10 MB in ${shape} can be typed in, and its last key is sent`, async ({ page, site }) => {
    await signedInOwner(page, site, "paid");
    const long = piece.repeat(290_000);
    const form = editor(page);
    await form.open();
    await form.visibility.selectOption("private");

    await form.paste(long);
    expect((await form.text.textContent())?.length).toBeLessThan(100_000);
    await page.keyboard.type("end");
    await page.keyboard.press("Control+Enter");

    await page.waitForURL(/\/\w+$/);
    await form.open(`/edit${new URL(page.url()).pathname}`);
    await expect(form.text).toHoldText(`${long}end`);
  });
}

test("what was just typed in a long text outlasts a reload, and Remove", async ({ page }) => {
  const form = editor(page);
  const long = "ok\n".repeat(50_000);
  await form.open();
  await form.paste(long);

  await page.keyboard.type("a");
  await page.reload();
  await expect(form.text).toHoldText(`${long}a`);
  await form.addFile.click();
  await form.text.press("ControlOrMeta+End");
  await page.keyboard.type("b");
  await button(page, "Remove file 1").click();
  await button(page, "Undo").click();

  await expect(form.text).toHoldText(`${long}ab`);
});

test("closing the tab just after a key in a long private text asks first", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "ok\n".repeat(40_000), visibility: "private" });
  const form = editor(page);
  await page.clock.install();
  await form.open(`/edit/${key}`);
  await form.text.click();
  await page.clock.pauseAt(Date.now() + 60_000);

  await page.keyboard.press("Enter");
  const asked = page.waitForEvent("dialog", { timeout: 20_000 });
  await page.close({ runBeforeUnload: true });

  expect((await asked).type()).toBe("beforeunload");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("buttons undo and redo, and the keyboard stays", async ({ page }) => {
    const form = editor(page);
    await form.open();
    await expect(button(page, "Undo typing")).toHaveCount(0);
    await form.paste("kept");
    await form.paste(" and more");

    await button(page, "Undo typing").tap();
    await expect(form.text).toHoldText("kept");
    await expectNoAxeViolations(page);
    await button(page, "Redo typing").tap();

    await expect(form.text).toHoldText("kept and more");
    await expect(form.text).toBeFocused();
  });

  test("the caret stays in sight above the keyboard, and Find fits", async ({ page }) => {
    const form = editor(page);
    await form.open();
    await form.paste(`${"line\n".repeat(60)}last`);

    await page.setViewportSize({ width: 390, height: 300 });
    await expect(form.text.getByText("last")).toBeInViewport();
    await page.keyboard.type("\n\n\nmore");
    const bottom = async () => (await form.text.getByText("more").boundingBox())!.y + 20;
    await expect.poll(bottom).toBeLessThan((await form.create.boundingBox())!.y);

    await button(page, "Find and replace").tap();
    await expect(field(page, "Find")).toHaveCSS("font-size", "16px");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
