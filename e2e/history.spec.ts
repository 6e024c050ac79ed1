import { expectNoAxeViolations } from "./support/accessibility";
import { button, link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("an owner compares revisions, restores one and destroys another", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "host\nfirst\n" });
      await owner.revise(key, { content: "host\n<b>secret</b>\n" });
      const revisions = page.getByRole("navigation", { name: "Revisions" }).getByRole("link");

      await page.goto(`/edit/${key}/history`);
      await expect(page.getByRole("deletion")).toHaveText("-first");
      await expect(page.getByRole("insertion")).toHaveText("+<b>secret</b>");
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      await link(page, /Revision 1/).click();
      await button(page, "Restore").click();
      await expect(revisions).toHaveCount(3);
      expect(await owner.raw(key)).toServe("host\nfirst\n");

      await link(page, /Revision 2/).click();
      const path = (await link(page, "Download Text").getAttribute("href")) ?? "";
      const download = await page.request.get(path);
      expect(await download.text()).toBe("host\n<b>secret</b>\n");
      expect(download.headers()["content-disposition"]).toContain("attachment");
      await button(page, "Destroy").click();
      await button(page, "Destroy for good").click();
      await expect(revisions).toHaveText([/Revision 3/, /Revision 1/]);
      expect((await page.request.get(path)).status()).toBe(404);
      await expect(page.getByRole("status")).toContainText("Revision 2 was destroyed.");
      await expect(page.getByRole("status")).not.toContainText("Readers still see");

      await page.goBack();
      await expect(revisions).toHaveText([/Revision 3/, /Revision 1/]);
      await expect(page.locator("main")).not.toContainText("secret");
    });

    test("destroying says when readers still see the text, and has the browser forget its pages @services", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content: "secret" });
      await owner.revise(key, { title: "Only the title" });
      await page.goto(`/edit/${key}/history?revision=1`);
      const cleared = page.waitForResponse("**/clear-cache");

      await button(page, "Destroy").click();
      await button(page, "Destroy for good").click();

      await expect(page.getByRole("status")).toContainText("Readers still see that text");
      expect(await (await cleared).headerValue("clear-site-data")).toBe('"cache"');
      await owner.revise(key, { content: "clean" });
      await page.reload();
      await expect(page.getByRole("status")).toBeHidden();
    });
  });
}

test("a renamed log shows only its distant edits, side by side", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const log = Array.from({ length: 20_000 }, (_, n) => `line ${n + 1} of the log\n`).join("");
  const key = await owner.create({ files: [{ name: "old.log", content: log }] });
  const content = `${log.replace("line 5 of", "row 5 of")}the end\n`;
  await owner.revise(key, { files: [{ name: "née.log", content }] });

  await page.goto(`/edit/${key}/history`);

  await expect(
    page.getByRole("heading", { name: "old.log → née.log renamed +2 −1" }),
  ).toBeVisible();
  await expect(page.locator("[data-changed]")).toHaveText(["line", "row"]);
  await expect(page.locator('[data-side="after"]:has([data-after="20001"])')).toHaveText(
    "+the end",
  );
});

test("a change too large to compare says so", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const lines = (word: string) =>
    Array.from({ length: 30_000 }, (_, n) => `${word}${n}`).join("\n");
  const key = await owner.create({ content: lines("a") });
  await owner.revise(key, { content: lines("b") });

  await page.goto(`/edit/${key}/history`);

  await expect(page.getByText("too large to show")).toBeVisible();
});

test("to another member and to a guest, the owner's pages are those of no paste", async ({
  page,
  site,
  context,
}) => {
  const key = await (
    await signedInOwner(page, site)
  ).create({ content: "x", visibility: "public" });
  async function seenAt(path: string) {
    const status = (await page.goto(path))?.status();
    const shown = page.locator("main:has(h1), body > pre");
    return { status, text: await shown.innerText() };
  }
  async function expectNothingShown(statusOfPages: number) {
    for (const path of [
      "/edit/KEY",
      "/edit/KEY/history",
      "/api/editor/KEY",
      "/api/editor/KEY/1/0",
    ]) {
      const seen = await seenAt(path.replace("KEY", key));
      expect(seen.status, path).toBe(path === "/api/editor/KEY" ? 404 : statusOfPages);
      expect(seen, path).toEqual(await seenAt(path.replace("KEY", "N0SuchKey0")));
    }
  }

  await context.clearCookies();
  await expectNothingShown(200);
  await expect(page).toHaveURL(/\/sign-in/);
  await signedInOwner(page, site);
  await expectNothingShown(404);
});
