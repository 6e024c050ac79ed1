import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

export function actions(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const menu = page.locator("[popover]:popover-open");

  async function choose(name: string) {
    await button("More").click();
    await menu.getByText(name, { exact: true }).click();
  }

  return {
    button,
    menu,
    choose,

    async download() {
      const started = page.waitForEvent("download");
      await choose("Download");
      const file = await started;
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },

    /** What a paste would insert. It needs no permission, and so works on plain http. */
    async clipboard(): Promise<string> {
      await page.evaluate(() => {
        const keep = (event: ClipboardEvent) => {
          document.body.dataset.pasted = event.clipboardData?.getData("text/plain");
        };
        document.addEventListener("paste", keep, { once: true });
      });
      await page.keyboard.press("ControlOrMeta+V");
      return (await page.locator("body").getAttribute("data-pasted")) ?? "";
    },

    /** The framework has started, so buttons answer. The paste must have an expiry. */
    ready: () => page.getByText(/^Expires in/).waitFor(),
  };
}
