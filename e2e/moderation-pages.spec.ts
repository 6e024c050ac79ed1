import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { report } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { newMember, signIn } from "./support/members";
import { reader } from "./support/pages";
import { expect, test } from "./support/test";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

async function lookUp(page: Page, link: string) {
  await page.goto("/admin/queue");
  await page.getByLabel("A paste's link or key").fill(link);
  await press(page, "Look up");
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled, viewport: { width: 375, height: 740 } });
    const checkAccessibility = (page: Page) => javaScriptEnabled && expectNoAxeViolations(page);

    test("a moderator blocks a word, reads what it caught, and decides", async ({
      site,
      guest,
      page,
    }) => {
      const [admin, word] = [await newMember(site, "admin"), `w${randomUUID().slice(0, 8)}`];
      const markup = `<a href="/about">${word}</a>`;
      await signIn(page, admin);
      await page.goto("/admin/blocklist");
      await page.getByLabel("Kind").selectOption("Domain");
      await page.getByLabel("Value").fill(word);
      await press(page, "Block");
      await expect(page.getByRole("main").getByRole("alert")).toContainText("must be a domain");
      await page.getByLabel("Kind").selectOption("word");
      await press(page, "Block");
      await expect(page.getByRole("button", { name: `Unblock ${word}` })).toBeVisible();
      await checkAccessibility(page);

      const paste = await guest.create({
        title: "Offer",
        content: `${"filler\n".repeat(999)}${markup}`,
      });
      await expect.poll(async () => (await guest.raw(paste)).status).toBe(451);
      await follow(page, "Queue");
      await expect(page.getByRole("listitem").filter({ hasText: "Offer" })).toContainText(
        "line 1000",
      );
      await checkAccessibility(page);
      await follow(page, "Offer");
      await checkAccessibility(page);
      await follow(page, "1000");
      const text = page.getByRole("region", { name: "Its text" });
      await expect.poll(() => text.innerText()).toContain(markup);
      if (javaScriptEnabled) await expect(page.getByText(markup)).toBeInViewport();

      const decision = page.getByRole("form", { name: "Decide" });
      await press(page, "Restore");
      await expect(decision.getByRole("status")).toContainText("cleared");
      expect(await guest.raw(paste)).toHaveStatus(200);

      await page.getByLabel("Reason, for its author").fill("No advertising.");
      await press(page, "Hide");
      await expect(page.getByRole("definition")).toHaveText("No advertising.");
      expect(await guest.raw(paste)).toHaveStatus(451);

      await press(page, "Delete");
      await press(page, "Delete for good");
      await expect(page.getByRole("status")).toHaveText("1 paste was deleted.");
      expect(await guest.raw(paste)).toHaveStatus(404);

      await follow(page, "Audit log");
      await expect(page.getByRole("listitem").first()).toContainText(`delete ${paste.key}`);
      await expect(page.getByRole("listitem").first()).toContainText(admin.email);
      await checkAccessibility(page);
      expect(site.log).not.toContain(paste.key);
    });

    test("a moderator bans an address and pauses guests, then undoes both @services", async ({
      site,
      page,
    }) => {
      const [flooder, other] = [site.visitor(), site.visitor()];
      const [paste] = [await flooder.create(), await flooder.create()];
      await signIn(page, await newMember(site, "admin"));

      await lookUp(page, `${site.url}/${paste.key}`);
      await page.getByText("Ban its author").click();
      await page.getByLabel("Also delete all that they shared").check();
      await press(page, "Ban address");
      await press(page, "Ban and delete");
      await expect(page.getByRole("status")).toHaveText("2 pastes or short links were deleted.");
      expect(await flooder.tryUpload("more")).toHaveStatus(403);

      await press(page, "Pause guests");
      await expect(page.getByText("Guests are paused.")).toBeVisible();
      const whilePaused = await other.tryUpload("more");
      await press(page, "Resume");
      await expect(page.getByText("Guests can paste.")).toBeVisible();
      expect(whilePaused).toHaveStatus(503);

      await follow(page, "Blocklist");
      await page.getByRole("button", { name: "Lift" }).first().click();
      await expect(page.getByRole("status")).toHaveText("The ban is lifted.");
      expect(await flooder.tryUpload("more")).toHaveStatus(201);
    });
  });
}

test("a ban takes a label, and deletes nothing unless asked to", async ({ site, page }) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  await signIn(page, await newMember(site, "admin"));
  await lookUp(page, paste.key);

  await page.getByText("Ban its author").click();
  await page.getByLabel("Label, for the list of bans").fill("The pill seller");
  await press(page, "Ban account");
  await press(page, "Ban, and delete nothing");

  await expect(page.getByText("The account is banned.")).toBeVisible();
  expect(await owner.list()).toHaveStatus(401);
  expect(await site.visitor().raw(paste)).toHaveStatus(200);
});

test("no page is ever without its title, even after a form's redirect", async ({ site, page }) => {
  const titles = new Set();
  await page.exposeFunction("noteTitle", (title) => titles.add(title));
  await signIn(page, await newMember(site, "admin"));

  for (let round = 0; round < 6; round++) {
    await reader(page).open(`admin/case?link=${(await site.visitor().create()).key}`);
    await page.evaluate(() => {
      const observer = new MutationObserver(() => noteTitle(document.title));
      observer.observe(document, { childList: true, subtree: true });
    });
    await press(page, "Delete");
    await press(page, "Delete for good");
    await expect(page.getByText("1 paste was deleted.")).toBeVisible();
  }

  expect([...titles]).toEqual(["Admin · Offcut"]);
});

test("looking burns nothing and is logged, and a private paste is never shown @services", async ({
  site,
  guest,
  page,
}) => {
  const burning = await guest.create({ content: "read once", burn_after_reading: true });
  const secret = await (
    await apiMember(site)
  ).create({ content: "for me alone", visibility: "private" });
  await signIn(page, await newMember(site, "admin"));

  await report(guest, burning);
  await lookUp(page, burning.key);
  await expect(reader(page).files).toHaveText("read once");
  expect((await guest.reveal(burning)).text).toContain("read once");

  await lookUp(page, secret.key);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("No shared paste");
  expect(await page.content()).not.toContain("for me alone");
  const [latest] = (await adminApi(site)("GET", "/audit")).json.items;
  expect(latest).toMatchObject({ action: "look", subject: burning.key });
});

test("someone who is no longer an admin can neither see the pages nor use an open one", async ({
  site,
  guest,
  page,
}) => {
  const [admin, paste] = [await newMember(site, "admin"), await guest.create()];
  const casePath = `/admin/case?link=${paste.key}`;
  await newMember(site, "admin");
  await signIn(page, admin);
  await page.goto(casePath);
  await adminApi(site)("PATCH", `/users/${admin.email}`, { plan: "paid" });

  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await press(page, "Hide");

  expect((await answered).status()).toBe(404);
  expect(await guest.raw(paste)).toHaveStatus(200);
  for (const path of [casePath, "/admin/queue", "/admin/blocklist", "/admin/audit"]) {
    expect((await page.goto(path))?.status(), path).toBe(404);
    expect(await guest.get(path), path).toHaveStatus(404);
  }
});
