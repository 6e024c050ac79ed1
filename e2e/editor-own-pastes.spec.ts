import type { Locator, Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { button, link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test("a browser lists its pastes, drops expired ones and deletes one", async ({ page, guest }) => {
  const form = editor(page);
  const make = async (title: string, ttl: string) => {
    await form.open();
    await form.text.fill("the text");
    await form.title.fill(title);
    await form.expires.selectOption(ttl);
    const paste = await form.submit();
    await expect(form.ownBar).toBeVisible();
    return paste;
  };
  const brief = await make("Brief", "10m");
  const lasting = await make("Lasting", "1y");
  const rows = page.getByRole("listitem");

  await page.getByRole("link", { name: "My pastes" }).click();
  await expect(rows).toHaveText([/Lasting.*1 year/, /Brief.*10 minutes/]);
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await page.reload();
  await expect(rows).toHaveText([/Lasting/]);
  await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(0);
  await page.getByLabel("Select Lasting").check();
  await form.deletePaste();

  await expect(rows).toHaveCount(0);
  expect(await guest.raw(lasting)).toHaveStatus(404);
  expect(await storedText(page)).not.toMatch(new RegExp(`${brief.key}|${lasting.key}`));
});

test("each step is accessible and within its policy", async ({ page, site }) => {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (sent) => sent.url().includes(site.url) || faults.push(sent.url()));
  const form = editor(page);

  await form.open();
  await expect(form.text).toBeFocused();
  await form.text.fill("const answer = 42;");
  await form.files.setInputFiles([
    { name: "a.log", mimeType: "text/plain", buffer: Buffer.from("fits") },
    { name: "b.log", mimeType: "text/plain", buffer: Buffer.alloc(600_000, "x") },
  ]);
  await expect(form.error).toContainText("b.log is too large");
  await expectNoAxeViolations(page);

  await form.submit();
  await expect(form.ownBar).toBeVisible();
  await expectNoAxeViolations(page);

  await form.open();
  await form.text.fill("once");
  await form.burn.check();
  await form.submit();
  await expectNoAxeViolations(page);

  await page.goto("/mine");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await expectNoAxeViolations(page);
  await page.getByLabel("Select a.log").check();
  await page.getByRole("button", { name: "Delete", exact: true }).press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectNoAxeViolations(page);
  expect(faults).toEqual([]);
});

/** Loads the page with its owner's controls held back, and then lets them in. */
async function expectRoomFor(controls: Locator, page: Page, load: () => Promise<unknown>) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/own-paste-notice|owner-menu/, (route) => released.then(() => route.continue()));
  await load();
  const text = page.locator("[data-file]");
  const before = await text.boundingBox();
  await expect(controls).toHaveCount(0);

  release();
  await expect(controls).toBeInViewport({ ratio: 1 });
  expect(await text.boundingBox()).toEqual(before);
  const { y, height } = (await controls.boundingBox())!;
  expect(y + height).toBeLessThanOrEqual(before!.y);
}

for (const width of [390, 1280]) {
  test(`at ${width} px an owner's controls neither cover nor move the text`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const form = editor(page);
    async function create(): Promise<void> {
      await form.open();
      await form.title.fill("A title that is long enough to need all the room that it is given");
      await form.text.fill("a line\n".repeat(100));
      await form.submit();
    }

    await expectRoomFor(form.ownBar, page, create);
    await expect(form.ownBar).toContainText(page.url());
    await expectRoomFor(form.ownBar, page, () => page.reload());

    await signedInOwner(page, site);
    await expectRoomFor(form.ownBar, page, create);
    await expect(button(page, "Delete")).toBeVisible();
    await expectRoomFor(form.ownerMenu, page, () => page.reload());
    await expect(form.ownBar).toHaveCount(0);

    await button(page, "Manage").click();
    await expect(link(page, "History")).toBeInViewport({ ratio: 1 });
    await form.deletePaste();
    await expect(page.getByText("Deleted. The link no longer works.")).toBeVisible();
  });
}
