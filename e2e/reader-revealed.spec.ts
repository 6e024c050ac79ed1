import { setTimeout as pause } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { editor, storedText } from "./support/editor-page";
import { line, reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";

const files = [
  { name: "a.txt", content: "secret one\n\n".repeat(42) },
  { name: "b.txt", content: "secret two\n".repeat(60) },
];
const notes = { name: "c.md", content: `[Down](#end)\n\n${"secret\n\n".repeat(40)}# End\n` };
const contents = files.map(({ content }) => content);
const link = (page: Page, name: string) => page.getByRole("link", { name });

async function unlock(page: Page, key: string): Promise<void> {
  await page.goto(`/${key}`, { waitUntil: "networkidle" });
  await reader(page).password.fill("right");
  await reader(page).password.press("Enter");
  await reader(page).texts();
}

async function middleOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Keeps each post's answer from the page until `release`, by when the server has acted on it. */
async function holdAnswers(page: Page, key: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const answers: number[] = [];
  await page.route(`/${key}`, async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const response = await route.fetch();
    answers.push(response.status());
    await released;
    await route.fulfill({ response });
  });
  return { answers, release };
}

test.describe("a second tap on Reveal", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("finds nothing moved after a wrong password, and nothing leads away", async ({
    guest,
    page,
  }) => {
    const { key } = await guest.create({ files, password: "right", burn_after_reading: true });
    const view = reader(page);
    const places = () => Promise.all([view.reveal, link(page, "Report")].map(middleOf));
    await view.open(key);
    const atFirst = await places();
    await view.password.fill("wrong");
    await view.reveal.tap();
    await expect(view.error).toBeVisible();
    expect(await places()).toEqual(atFirst);
    const { answers, release } = await holdAnswers(page, key);

    await view.password.fill("right");
    await view.reveal.tap();
    await expect.poll(() => answers).toHaveLength(1);
    expect(await places()).toEqual(atFirst);
    for (const place of [...atFirst, await middleOf(link(page, "My pastes"))])
      await page.touchscreen.tap(...place);
    release();

    expect(await view.texts()).toEqual(contents);
  });

  test("does not reach what the revealed page puts under the finger", async ({ guest, page }) => {
    await reader(page).open((await guest.create({ files, burn_after_reading: true })).key);
    // The moment after the text arrives lasts until the test ends it.
    await page.evaluate(() =>
      new MutationObserver(() => document.getAnimations().forEach((each) => each.pause())).observe(
        document.body,
        { childList: true, subtree: true },
      ),
    );
    await reader(page).reveal.tap();
    const index = await middleOf(link(page, "b.txt"));

    await page.touchscreen.tap(...index);
    await page.touchscreen.tap(...(await middleOf(actions(page).button("More"))));
    await expect(actions(page).menu).toHaveCount(0);
    expect(page.url()).not.toContain("#");

    await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    await page.touchscreen.tap(...index);
    await expect(page).toHaveURL(/#F2$/);
  });

  for (const pointer of ["mouse", "touchscreen"] as const) {
    test(`by ${pointer} sends nothing more before scripts have started`, async ({
      guest,
      page,
    }) => {
      const { key } = await guest.create({ files, burn_after_reading: true });
      await page.route("**/*.js", (route) => route.abort());
      await page.goto(`/${key}`);
      const place = await middleOf(reader(page).reveal);
      const tap = () =>
        pointer === "mouse" ? page.mouse.click(...place) : page.touchscreen.tap(...place);
      const { answers, release } = await holdAnswers(page, key);

      await tap();
      // A quick double tap: Chromium holds a touched button down for 150 ms.
      await pause(60);
      await tap();
      await expect.poll(() => answers).not.toHaveLength(0);
      await tap();
      release();

      await expect(line(page, 3)).toHaveText("secret one");
      expect(answers).toHaveLength(1);
    });
  }
});

test("leaving asks while a reveal is under way", async ({ guest, page }) => {
  const { key } = await guest.create({ files, burn_after_reading: true });
  await reader(page).open(key);
  const { answers, release } = await holdAnswers(page, key);
  await reader(page).reveal.click();
  await expect.poll(() => answers).toHaveLength(1);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  release();

  expect(await reader(page).texts()).toEqual(contents);
});

for (const burn_after_reading of [true, false]) {
  test.describe(burn_after_reading ? "a revealed paste" : "an unlocked paste", () => {
    const paste = { files, password: "right", burn_after_reading };

    test("and its fork outlast Back and Forward, offline and unstored", async ({
      guest,
      page,
      context,
    }) => {
      const { key } = await guest.create(paste);
      await unlock(page, key);
      await context.setOffline(true);

      await link(page, "b.txt").click();
      await actions(page).choose("Fork");
      await editor(page).text.fill("secret, changed");
      await page.goBack();
      expect(await reader(page).texts()).toEqual(contents);
      await page.keyboard.press("Control+Enter");
      await page.goForward();
      await expect(editor(page).text).toHoldText("secret, changed");

      await expect(editor(page).error).toHaveCount(0);

      const state = await page.evaluate(() => JSON.stringify(history.state));
      expect((await storedText(page)) + state).not.toContain("secret");
      await context.setOffline(false);
      expect(await guest.get(`/raw/${(await editor(page).submit()).key}/a.txt`)).toServe(
        "secret, changed",
      );
    });

    test("outlasts every kind of link within it, and Back", async ({ guest, page, context }) => {
      const { key } = await guest.create({ ...paste, files: [...files, notes] });
      await unlock(page, key);
      await page.getByRole("article").waitFor();
      const asked: string[] = [];
      page.on("request", (request) => request.url().includes(key) && asked.push(request.url()));
      const placeSaved = () => page.waitForFunction(() => "place" in (history.state ?? {}));

      await link(page, "b.txt").click();
      await placeSaved();
      await link(page, "a.txt").click();
      await link(page, "a.txt").click();
      await line(page, 3).locator("a").click();
      await link(page, "Down").click();
      await reader(page).find("#F2-L50");
      await page.keyboard.press("Enter");
      await expect(page.locator("#F2-L50")).toBeInViewport();
      for (const address of [/#L3$/, /#F2$/, `/${key}`]) {
        await page.goBack();
        await expect(page).toHaveURL(address);
      }

      await expect(page.locator("#F2-L1")).toHaveText("secret two");
      expect(asked).toEqual([]);
      expect(context.pages()).toHaveLength(1);
    });
  });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("links to other pages open beside an unlocked paste", async ({ guest, page, context }) => {
      const { key } = await guest.create({ files, password: "right" });
      await unlock(page, key);

      await link(page, "b.txt").click();
      await line(page, 3).locator("a").click();
      if (javaScriptEnabled) await actions(page).button("More").click();
      const names = [...(javaScriptEnabled ? ["Report"] : []), "My pastes", "About"];
      for (const name of names) {
        const opened = context.waitForEvent("page");
        await link(page, name).click();
        await (await opened).close();
      }

      await expect(page).toHaveURL(`/${key}#L3`);
      await expect(line(page, 3)).toHaveText("secret one");
    });
  });
}
