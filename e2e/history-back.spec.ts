import { findChromium } from "../scripts/testing/programs.js";
import { button, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test.use({
  // Playwright turns off the memory that Back shows pages from, and the headless shell has none.
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({
        ...launchOptions,
        executablePath: findChromium(),
        ignoreDefaultArgs: ["--disable-back-forward-cache"],
      }),
    { scope: "worker" },
  ],
});

test("after Destroy, Back to a Raw view does not show the text", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "secret" });
  await page.goto(`/raw/${key}`);
  await owner.revise(key, { content: "clean" });
  await page.goto(`/edit/${key}/history?revision=1`);
  const cleared = page.waitForResponse("**/clear-cache");
  await button(page, "Destroy").click();
  await button(page, "Destroy for good").click();
  await cleared;
  // The server's own cache may take a moment to follow the edit.
  await expect.poll(async () => (await page.request.get(`/raw/${key}`)).text()).toBe("clean");

  await page.goBack({ waitUntil: "commit" });

  await expect(page.locator("body")).toHaveText("clean");
});
