import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor, storedText } from "./support/editor-page";
import { newMember, submitSignIn } from "./support/members";
import { button, link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test("a guest signs in and claims what this browser made @services", async ({ page, site }) => {
  const form = editor(page);
  await form.open();
  await form.title.fill("From before");
  await form.text.fill("guest words");
  const { key } = await form.submit();
  await expect(form.ownBar).toBeVisible();

  await link(page, "Sign in").click();
  await submitSignIn(page, await newMember(site));
  await expect(page.getByText("This browser made 1 paste as a guest")).toBeVisible();
  await expect(page.getByRole("banner").getByRole("link", { name: "Account" })).toBeVisible();
  await expectNoAxeViolations(page);
  await button(page, "Add to my account").click();

  await expect(page.getByRole("listitem")).toHaveText([/From before/]);
  await expect.poll(() => storedText(page)).not.toContain(key);
  await expectNoAxeViolations(page);
});

test("a member pages through their pastes, and deletes a whole page", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  await owner.create({ title: "Oldest", content: "x" });
  await Promise.all(Array.from({ length: 50 }, () => owner.create({ content: "x" })));
  const rows = page.getByRole("listitem");

  await page.goto("/mine");
  await expect(rows).toHaveCount(50);
  await link(page, "Older").click();
  await expect(rows).toHaveText([/Oldest/]);

  await editor(page).open("/mine");
  await page.getByLabel("Select all on this page").check();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog", { name: "Delete 50 pastes?" })).toBeVisible();
  await expectNoAxeViolations(page);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Deleted 50 pastes.")).toBeVisible();
  await expect(rows).toHaveText([/Oldest/]);
});

/** The words as they are laid out, those that the style sheet writes included. */
async function renderedText(page: Page): Promise<string> {
  const browser = await page.context().newCDPSession(page);
  const { documents, strings } = await browser.send("DOMSnapshot.captureSnapshot", {
    computedStyles: [],
  });
  return documents[0]!.layout.text.map((index) => strings[index] ?? "").join("");
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a tick is used once, the question counts, and the answer is in view @services", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const doomed = await owner.create({ title: "Doomed", content: "x" });
      await Promise.all(Array.from({ length: 20 }, () => owner.create({ content: "x" })));
      const kept = await owner.create({ title: "Kept", content: "x" });
      await page.setViewportSize({ width: 390, height: 700 });
      await editor(page).open("/mine");
      await expect(button(page, "Delete")).toBeHidden();

      await page.getByLabel("Select Kept").check();
      await expect(button(page, "Apply")).toBeInViewport();
      await button(page, "Apply").click();
      await page.getByLabel("New expiry").selectOption("never");
      await button(page, "Apply").click();
      await expect(page.getByText("Changed the expiry of 1 paste.")).toBeInViewport();
      await expect(button(page, "Delete")).toBeHidden();

      await page.getByLabel("Select Doomed").check();
      await button(page, "Delete").click();
      expect(await renderedText(page)).toMatch(/Delete (the 1 selected|1 paste)\?/);
      await button(page, "Delete for good").click();

      await expect(page.getByText("Deleted 1 paste.")).toBeInViewport();
      expect(await owner.raw(doomed)).toHaveStatus(404);
      expect(await owner.raw(kept)).toServe("x");
    });

    test("a member searches, filters, and changes several pastes at once", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      await page.goto("/mine");
      await expect(link(page, "Start a new paste")).toBeVisible();
      const first = await owner.create({ title: "First", content: "a quokka" });
      await owner.create({ title: "Second", content: "a quokka", visibility: "private" });
      await owner.create({ title: "Third", content: "a wombat" });
      const rows = page.getByRole("listitem");
      await page.reload();
      await expect(rows).toHaveText([/Third/, /Second.*Private/, /First/]);

      await page.getByRole("searchbox").fill("quokka");
      await button(page, "Search").click();
      await expect(rows).toHaveText([/Second/, /First/]);
      await page.getByLabel("Visibility").selectOption("Public");
      await button(page, "Search").click();
      await link(page, "Show all pastes").click();

      await page.getByLabel("Select First").check();
      await page.getByLabel("Select Third").check();
      await page.getByLabel("New expiry").selectOption("never");
      await button(page, "Apply").click();
      await expect(rows).toHaveText([/Never expires/, /1 year/, /Never expires/]);

      await page.getByLabel("Select First").check();
      await page.getByLabel("Select Third").check();
      await editor(page).deletePaste();
      await expect(rows).toHaveText([/Second/]);
      expect(await owner.raw(first)).toHaveStatus(404);
      expect(site.log).not.toContain("quokka");
    });
  });
}
