import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi } from "./support/admin";
import { editor } from "./support/editor-page";
import { button, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

const reason = "No advertising.";

test("the browser that made a paste learns why it was deleted, and no other does", async ({
  page,
  site,
  guest,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("cheap pills");
  const { key } = await form.submit();
  await adminApi(site)("DELETE", `/pastes/${key}`, { reason });

  expect((await page.reload()).status()).toBe(404);

  await expect(page.getByText(`Why your paste was deleted: ${reason}`)).toBeVisible();
  await expectNoAxeViolations(page);
  expect((await guest.get(`/${key}`)).text).not.toContain(reason);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a guest who brings the token to the delete page is told why it is gone", async ({
      page,
      site,
      guest,
    }) => {
      const { key, deleteToken } = await guest.create();
      await adminApi(site)("DELETE", `/pastes/${key}`, { reason });

      await page.goto("/delete");
      await page.getByLabel("Link").fill(key);
      await page.getByLabel("Delete token").fill(deleteToken);
      await button(page, "Delete for good").click();

      await expect(page.getByRole("main").getByRole("alert")).toContainText(reason);
    });

    test("a member without mail finds the reason at the link and in My pastes @services", async ({
      page,
      site,
    }) => {
      const key = await (await signedInOwner(page, site)).create({ content: "cheap pills" });
      await adminApi(site)("DELETE", `/pastes/${key}`, { reason });

      await page.goto(`/${key}`);
      await expect(page.getByText(`Why your paste was deleted: ${reason}`)).toBeVisible();
      await page.goto("/mine");
      const notice = page.getByRole("form", { name: "Deleted by a moderator" });
      await expect(notice).toContainText(new RegExp(`${key}.*${reason}`));

      await button(page, "Dismiss").click();
      await expect(notice).toHaveCount(0);
    });
  });
}
