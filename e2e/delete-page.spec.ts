import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { expect, test } from "./support/test";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a link and its delete token delete a paste", async ({ page, guest, site }) => {
      const paste = await guest.create({ content: "text", password: "secret" });
      const asked: string[] = [];
      page.on("request", (request) => asked.push(request.url()));
      async function send(link: string, token: string): Promise<void> {
        await page.getByLabel("Link").fill(link);
        await page.getByLabel("Delete token").fill(token);
        await page.getByRole("button", { name: "Delete for good" }).click();
      }
      await page.goto(`/${paste.key}`);
      await page.getByRole("link", { name: "Delete a paste" }).click();
      await expect(page.getByRole("heading", { name: "Delete a paste" })).toBeVisible();
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      for (const [link, token, words] of [
        ["nonsense", paste.deleteToken, "not a paste's link"],
        [`${site.url}/s/alias`, paste.deleteToken, "A short link has no delete token"],
        [paste.key, (await guest.create()).deleteToken, "not this paste's delete token"],
      ]) {
        await send(link, token);
        await expect(editor(page).error).toContainText(words);
        await expect(page.getByLabel("Link")).toHaveValue(link);
      }
      expect(await guest.details(paste)).toHaveStatus(401);
      await send(`${site.url}/raw/${paste.key}`, ` ${paste.deleteToken} `);

      await expect(page.getByRole("heading", { name: "Deleted" })).toBeVisible();
      expect(await guest.details(paste)).toHaveStatus(404);
      expect(asked.join() + site.log).not.toContain(paste.deleteToken);
    });
  });
}
