import { hideByReports } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { newMember } from "./support/members";
import { button, link, signedInOwner } from "./support/owner-pages";
import { unusedKey } from "./support/samples";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

const WHY = "Several readers reported it";

async function report(page) {
  await page.getByLabel("Spam or a scam").check();
  await page.getByLabel("Details").fill("It sells pills.");
  await button(page, "Send report").click();
}

async function appeal(page) {
  await page.getByLabel("Why should it be restored?").fill("It is my homework.");
  await button(page, "Send appeal").click();
  await expect(page.getByText("Your appeal has been sent")).toBeVisible();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("three readers' reports hide a paste", async ({ page, guest }) => {
      const paste = await guest.create();
      for (const reader of [1, 2, 3]) {
        expect(await guest.raw(paste)).toHaveStatus(200);
        await page.setExtraHTTPHeaders({ "x-forwarded-for": `2001:db8:${reader}::1` });
        await page.goto(`/${paste.key}`);
        await button(page, "More").click();
        await link(page, "Report").click();
        if (javaScriptEnabled && reader === 1) await expectNoAxeViolations(page);
        await report(page);
        await expect(page.getByRole("heading", { name: "Report sent" })).toBeVisible();
      }
      await expect.poll(async () => (await guest.raw(paste)).status).toBe(451);
    });

    test("reporting from the gate does not burn a paste", async ({ page, guest }) => {
      const paste = await guest.create({ content: "x", burn_after_reading: true });
      await page.goto(`/${paste.key}`);
      await link(page, "Report").click();
      await report(page);
      await expect(page.getByRole("heading", { name: "Report sent" })).toBeVisible();
      expect(await guest.reveal(paste)).toHaveStatus(200);
    });

    test("a private paste is reported like a missing one, and what was typed stays", async ({
      page,
      site,
      guest,
    }) => {
      const { token } = await newMember(site);
      const { json } = await guest.tryCreate(
        { content: "x", visibility: "private" },
        bearer(token),
      );
      const seen: string[] = [];
      for (const key of [json.paste_id, unusedKey()]) {
        const answer = await page.goto(`/report/${key}`);
        expect(answer?.status()).toBe(200);
        expect(answer?.headers()["cache-control"]).toContain("no-store");
        await report(page);
        await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
        await expect(page.getByLabel("Details")).toHaveValue("It sells pills.");
        await expect(page.getByLabel("Spam or a scam")).toBeChecked();
        seen.push(await page.getByRole("main").innerText());
      }
      expect(seen[0]).toBe(seen[1]);
    });

    test("a guest types the token, learns why, and appeals", async ({ page, site, guest }) => {
      const { key, deleteToken } = await guest.create();
      await hideByReports(site, key);
      expect((await page.goto(`/${key}`))?.status()).toBe(451);
      await page.getByText("Is it yours?").click();
      await page.getByLabel("Delete token").fill("not the token");
      await button(page, "See why").click();
      await expect(page.getByRole("main").getByRole("alert")).toContainText("token");
      expect(await page.content()).not.toContain(WHY);
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      await page.getByLabel("Delete token").fill(deleteToken);
      await button(page, "See why").click();
      await expect(page.getByRole("main")).toContainText(WHY);
      await appeal(page);
    });

    test("a member finds the mark in My pastes, and appeals above the text", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "my homework", title: "Essay" });
      await hideByReports(site, key);
      await page.goto("/mine");
      await link(page, /Essay\s*Hidden/).click();
      await expect(page.getByRole("region", { name: "Hidden" })).toContainText(WHY);
      await expect(page.locator("pre code")).toContainText("my homework");
      await page.getByText("Appeal", { exact: true }).click();
      if (javaScriptEnabled) await expectNoAxeViolations(page);
      await appeal(page);
      await page.goto(`/${key}`);
      await expect(page.getByText("Your appeal has been sent")).toBeVisible();
    });
  });
}

test("the browser that made a paste is told why without typing the token", async ({
  page,
  site,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("my homework");
  const { key } = await form.submit();
  await hideByReports(site, key);
  await page.reload();
  await expect(page.getByRole("main")).toContainText(WHY);
  await appeal(page);
});
