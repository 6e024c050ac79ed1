import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { newMember, submitSignIn } from "./support/members";
import { button, link, signedInOwner } from "./support/owner-pages";
import { reader } from "./support/pages";
import { expect, test } from "./support/test";

test("a private paste is stored nowhere, offered to nobody, and deleted from its page", async ({
  page,
  site,
  guest,
}) => {
  const owner = await signedInOwner(page, site, "paid");
  const form = editor(page);
  await form.open();
  await expect(page.getByText("Up to 10 MB")).toBeVisible();
  await expect(link(page, "Account")).toBeVisible();
  await form.text.fill("my own words");
  await form.visibility.selectOption("Private");
  await expect.poll(() => storedText(page)).not.toContain("my own words");
  const { key } = await form.submit();

  await expect(form.ownBar).toContainText("Private: only you can read it.");
  await expectNoAxeViolations(page);
  expect(await storedText(page)).not.toContain(key);
  await button(page, "More").click();
  await expect(link(page, "Download")).toBeVisible();
  await expect(page.getByRole("button", { name: /Share|QR code|Embed code/ })).toHaveCount(0);
  expect((await page.reload())?.headers()["cache-control"]).toContain("no-store");
  expect(await guest.get(`/${key}`)).toHaveStatus(404);

  await button(page, "Private").click();
  await form.deletePaste();
  await expect(page.getByText("Deleted. The link no longer works.")).toBeVisible();
  expect(await owner.raw(key)).toHaveStatus(404);
});

test("the owner is told what others will meet, and a guest's browser never asks", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const guarded = await owner.create({ content: "once", burn_after_reading: true, password: "pw" });
  const open = await owner.create({ content: "for all" });
  const { ownBar, ownerMenu } = editor(page);

  await page.goto(`/${guarded}`);
  await button(page, "Password").click();
  await expect(
    ownerMenu.getByText("Others need the password. It burns when someone else reads it."),
  ).toBeVisible();
  await expectNoAxeViolations(page);
  expect(await owner.raw(guarded)).toServe("once");

  await page.context().clearCookies();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await reader(page).open(open);
  await expect(link(page, "Sign in")).toBeVisible();
  await expect(ownBar.or(ownerMenu)).toHaveCount(0);
  expect(asked.join()).not.toMatch(/api.editor|own-paste|owner-menu/);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a session that ends while typing loses nothing, and makes no guest's paste", async ({
      page,
      site,
      context,
    }) => {
      const owner = await signedInOwner(page, site);
      const form = editor(page);
      await form.open();
      await form.text.fill("a long thought");
      await context.clearCookies();

      await form.create.click();
      await expect(form.error).toContainText("no longer signed in");
      await expect(form.text).toHoldText("a long thought");

      const opening = context.waitForEvent("page");
      await link(page, "Sign in in a new tab").click();
      const tab = await opening;
      await submitSignIn(tab, owner.member);
      await tab.waitForURL("**/mine");
      const { key } = await form.submit();
      await page.goto(`/edit/${key}`);
      await expect(form.text).toHoldText("a long thought");
    });
  });
}

test("on a team's site a guest is invited to sign in, and then gets the editor", async ({
  page,
  startSite,
}) => {
  const site = await startSite({ GUESTS: "off" });
  const form = editor(page);
  await page.goto(site.url);
  await expect(page.getByRole("heading", { name: "Sign in to paste" })).toBeVisible();
  await expect(form.text).toHaveCount(0);
  await expectNoAxeViolations(page);

  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await submitSignIn(page, await newMember(site));
  await form.text.fill("for the team");
  expect(await site.visitor().raw(await form.submit())).toServe("for the team");
});
