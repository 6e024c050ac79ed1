import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { report } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { editor } from "./support/editor-page";
import { newMember, signIn } from "./support/members";
import { layoutShifts, reader } from "./support/pages";
import { asFile, jpeg, pngOf } from "./support/picture-samples";
import { expect, test } from "./support/test";

const shot = pngOf(1600, 900);
const log = { name: "notes.txt", content: "what went wrong\n" };
const files = [asFile("shot.png", shot), log];

const picture = (page: Page): Locator => page.getByRole("img", { name: "shot.png" });

const expectDrawn = (image: Locator, width = 1600) =>
  expect(image).toHaveJSProperty("naturalWidth", width);

test("a picture has its room before it arrives, and opens at full size", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 390, height: 800 });
  const { key } = await (await apiMember(site, "paid")).create({ files });
  let letArrive = () => {};
  const arrival = new Promise<void>((resolve) => (letArrive = resolve));
  await page.route("**/shot.png*", (route) => arrival.then(() => route.continue()));

  await page.goto(`/${key}`, { waitUntil: "domcontentloaded" });
  await expect(page.getByText(/^PNG, 1600 × 900 · \d+ /)).toBeVisible();
  const room = await picture(page).boundingBox();
  letArrive();
  await expectDrawn(picture(page));
  expect(await picture(page).boundingBox()).toEqual(room);
  expect(room?.width).toBeLessThan(390);
  expect(await layoutShifts(page)).toEqual([]);
  await expectNoAxeViolations(page);

  await page.getByRole("button", { name: "Copy text" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(log.content);

  const [opened] = await Promise.all([context.waitForEvent("page"), picture(page).click()]);
  await expectDrawn(opened.locator("img"));
  await page.goto(`/embed/${key}`);
  await expectDrawn(picture(page));
});

test("a private picture is shown to its owner, and says so if it does not load", async ({
  site,
  page,
}) => {
  const member = await apiMember(site, "paid");
  const { key } = await member.create({ files: files.slice(0, 1), visibility: "private" });
  await signIn(page, member);
  await page.route("**/shot.png*", (route) => route.abort(), { times: 1 });
  await reader(page).open(key);

  await page.getByRole("button", { name: "Try again" }).click();
  await expectDrawn(picture(page));
  await expect(page.getByRole("button", { name: /^(Find|Wrap lines|Copy)$/ })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Download" })).toBeVisible();
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a picture behind a gate comes with the page, in one reading", async ({
      site,
      page,
      guest,
    }) => {
      const member = await apiMember(site, "paid");
      const paste = await member.create({ files, max_views: 2 });
      await page.goto(`/${paste.key}`);
      await reader(page).reveal.click();

      await expectDrawn(picture(page));
      expect((await guest.details(paste)).json.views_left).toBe(1);
      if (!javaScriptEnabled) return;
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "Download shot.png" }).click(),
      ]);
      expect(await readFile(await download.path())).toEqual(shot);
    });
  });
}

test("a member who has lost the paid plan edits the text beside a large picture", async ({
  site,
  page,
  guest,
}) => {
  const member = await apiMember(site, "paid");
  const large = pngOf(4, 4, "x".repeat(600_000));
  const paste = await member.create({ files: [log, asFile("shot.png", large)] });
  await adminApi(site)("PATCH", `/users/${member.email}`, { plan: "free" });
  await signIn(page, member);

  await editor(page).open(`/edit/${paste.key}`);
  await editor(page).text.fill("what went wrong, at more length");
  await page.getByRole("button", { name: "Save" }).click();

  await expect(reader(page).files).toContainText("at more length");
  await expectDrawn(picture(page), 4);
  expect(await guest.raw(paste)).toServe("what went wrong, at more length");
  expect(await guest.get(`/raw/${paste.key}/shot.png`)).toServe(large);
});

test("a moderator sees a reported picture, although it is hidden", async ({
  site,
  page,
  guest,
}) => {
  const paste = await (await apiMember(site, "paid")).create({ files });
  await report(guest, paste);
  await adminApi(site)("POST", `/pastes/${paste.key}/takedown`, { reason: "Not allowed" });
  expect(await guest.raw(paste)).toHaveStatus(451);

  await signIn(page, await newMember(site, "admin"));
  await page.goto(`/admin/case?link=${paste.key}`);
  await expectDrawn(picture(page));
});

test("History shows a picture that was replaced, and restores it only for one who may attach it", async ({
  site,
  page,
}) => {
  const member = await apiMember(site, "paid");
  const paste = await member.create({ files });
  await member.edit(paste, { files: [asFile("shot.png", jpeg), log] });
  await signIn(page, member);

  await page.goto(`/edit/${paste.key}/history`);
  await expect(page.getByRole("main")).toContainText(/PNG, 1600 × 900.*JPEG, 12 × 8/s);
  await page.goto(`/edit/${paste.key}/history?revision=1`);
  await adminApi(site)("PATCH", `/users/${member.email}`, { plan: "free" });
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(reader(page).error).toContainText("paid plan");

  await page.getByRole("link", { name: "View shot.png" }).click();
  await expectDrawn(page.locator("img"));
});
