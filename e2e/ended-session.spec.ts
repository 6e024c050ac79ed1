import type { Page } from "@playwright/test";
import { account } from "./support/account-pages";
import { adminApi } from "./support/admin";
import { editor } from "./support/editor-page";
import { newEmail, newMember, submitSignIn, type TestMember } from "./support/members";
import { button, link, signedInOwner } from "./support/owner-pages";
import { unusedKey } from "./support/samples";
import type { Site } from "./support/site";
import { expect, test } from "./support/test";

/** From elsewhere, so that the browser keeps its cookies. */
async function endSessions(site: Site, { email }: TestMember): Promise<void> {
  for (const disabled of [true, false])
    expect(await adminApi(site)("PATCH", `/users/${email}`, { disabled })).toHaveStatus(200);
}

const header = (page: Page, name: string) => page.getByRole("banner").getByRole("link", { name });

async function adminOwner(page: Page, site: Site) {
  await newMember(site, "admin");
  return signedInOwner(page, site, "admin");
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("every member's page leads to sign-in, and back", async ({ page, site }) => {
      const owner = await adminOwner(page, site);
      const key = await owner.create({ title: "Mine", content: "kept", visibility: "private" });
      const pages = {
        [`/${key}`]: "kept",
        "/mine?q=kept": "Mine",
        [`/edit/${key}`]: "Save",
        [`/edit/${key}/history?revision=1`]: "History of",
        [`/stats/${key}`]: "Statistics",
        "/links": "Short links",
        "/admin/health": "Health",
      };

      for (const [path, words] of Object.entries(pages)) {
        await endSessions(site, owner.member);
        await page.goto(path);
        await expect(header(page, "Sign in")).toBeVisible();
        if (!page.url().includes("/sign-in")) await link(page, "Sign in and come back").click();
        await expect(page.getByText("Your session has ended.")).toBeVisible();
        await submitSignIn(page, owner.member);
        await expect(page).toHaveURL(path);
        await expect(page.getByRole("main")).toContainText(words);
      }
    });

    test("a stale form says that nothing was changed, and offers the way back", async ({
      page,
      site,
      context,
    }) => {
      const owner = await adminOwner(page, site);
      const [me, invitee] = [account(page, site), newEmail()];
      const key = await owner.create({ title: "Mine", content: "first" });
      await owner.revise(key, { content: "second" });
      const forms = {
        "/admin": () => me.fill("E-mail address", invitee).then(() => me.press("Invite")),
        "/account": () => me.fill("Token name", "late").then(() => me.press("Create token")),
        "/mine": () => page.getByLabel("Select Mine").check().then(editor(page).deletePaste),
        [`/edit/${key}/history?revision=1`]: () => me.press("Restore"),
      };

      for (const [path, send] of Object.entries(forms)) {
        await editor(page).open(path);
        await endSessions(site, owner.member);
        await send();
        await expect(page.getByRole("main")).toContainText("so nothing was changed");
        await expect(header(page, "Sign in")).toBeVisible();

        if (javaScriptEnabled) {
          const opening = context.waitForEvent("page");
          await link(page, "Sign in in a new tab").click();
          const tab = await opening;
          await submitSignIn(tab, owner.member);
          await tab.waitForURL("**/mine");
          await tab.close();
          if (path === "/admin") await expect(page.getByLabel("E-mail")).toHaveValue(invitee);
        } else {
          if (!page.url().includes("/sign-in")) await link(page, "Sign in and come back").click();
          await submitSignIn(page, owner.member);
        }
        await expect(page).toHaveURL(path);
      }
      expect(await owner.raw(key)).toServe("second");
      expect((await adminApi(site)("GET", `/users?q=${invitee}`)).json.items).toEqual([]);
    });

    test("a late appeal says that it was not sent", async ({ page, site }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "disputed" });
      await adminApi(site)("POST", `/pastes/${key}/takedown`);
      await editor(page).open(`/${key}`);
      await page.getByText("Appeal", { exact: true }).click();
      const message = page.getByLabel("Why should it be restored?");
      await message.fill("It is mine.");
      await endSessions(site, owner.member);

      await button(page, "Send appeal").click();

      await expect(page.getByRole("main")).toContainText("so nothing was changed");
      if (javaScriptEnabled) await expect(message).toHaveValue("It is mine.");
      else await expect(page).toHaveURL(`/sign-in?next=%2F${key}&unsaved=1`);
    });

    test("an admin who shuts their own account is not told that nothing changed", async ({
      page,
      site,
    }) => {
      const me = account(page, site);
      const ways = {
        async disable({ member }) {
          await editor(page).open(`/admin?q=${member.email}`);
          await page.getByRole("main").locator("summary", { hasText: member.email }).click();
          await me.press("Disable");
          await me.press("Disable the account");
        },
        async ban(owner) {
          const key = await owner.create({ content: "my own" });
          await editor(page).open(`/admin/case?link=${key}`);
          await page.getByText("Ban its author").click();
          await me.press("Ban account");
          await me.press("Ban, and delete nothing");
        },
      };

      for (const [way, shut] of Object.entries(ways)) {
        await shut(await adminOwner(page, site));
        await expect.soft(page.getByRole("main"), way).toContainText("Your session has ended");
      }
    });
  });
}

test("a cached page's header learns that the session has ended", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "for all" });
  // Or this page, and not the next, might be the one to learn of it.
  await Promise.all([page.waitForResponse("/api/session"), page.goto(`/${key}`)]);
  await expect(header(page, "Account")).toBeVisible();

  await endSessions(site, owner.member);
  const again = await page.reload();

  expect(again?.headers()["x-cache"]).toBe("HIT");
  await expect(header(page, "Sign in")).toHaveAttribute("href", `/sign-in?next=%2F${key}`);
  await header(page, "Sign in").click();
  await submitSignIn(page, owner.member);
  await expect(header(page, "Account")).toBeVisible();
});

test("a guest is offered sign-in whether or not a page exists, and a member is not", async ({
  page,
  site,
}) => {
  const { member } = await signedInOwner(page, site);
  const offer = link(page, "Sign in and come back");
  await page.context().clearCookies();

  for (const path of ["/admin", `/${unusedKey()}#L2`]) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(offer).toHaveAttribute("href", `/sign-in?next=${encodeURIComponent(path)}`);
  }
  await offer.click();
  await submitSignIn(page, member);

  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
  await expect(offer).toBeHidden();
});

test("a link to the statistics' CSV asks a guest to sign in", async ({ page }) => {
  const key = unusedKey();
  await page.goto(`/api/v1/pastes/${key}/stats?format=csv`);
  await expect(page).toHaveURL(`/sign-in?next=%2Fstats%2F${key}`);
});
