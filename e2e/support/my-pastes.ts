import type { Page } from "@playwright/test";
import { editor } from "./editor-page";
import { button } from "./owner-pages";

export function myPastes(page: Page) {
  const rows = page.getByRole("listitem");
  const box = page.getByRole("searchbox");
  return {
    rows,
    box,
    /** Each row's link to its paste. */
    names: rows.locator("a:has(strong)"),
    marks: rows.locator("mark"),
    status: page.locator("output[tabindex]"),
    error: page.getByRole("main").getByRole("alert"),
    tags: page.getByLabel("Tags to add or remove"),
    choice: (name: string) => page.getByRole("combobox", { name, exact: true }),
    open: (url = "/mine") => editor(page).open(url),

    async tick(...names: string[]): Promise<void> {
      for (const name of names) await page.getByLabel(`Select ${name}`, { exact: true }).check();
    },

    async search(words: string): Promise<void> {
      await box.fill(words);
      await button(page, "Search").click();
    },
  };
}
