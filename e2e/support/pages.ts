import type { Locator, Page } from "@playwright/test";

export function reader(page: Page) {
  const files = page.locator("pre code");
  return {
    files,
    password: page.getByLabel("Password", { exact: true }),
    unlock: page.getByRole("button", { name: "Unlock" }),
    reveal: page.getByRole("button", { name: "Reveal" }),
    error: alert(page),

    /** Each file's text as it is shown. Unlike `toHaveText`, this keeps white space. */
    async texts(): Promise<string[]> {
      await files.first().waitFor();
      return files.allInnerTexts();
    },
  };
}

function alert(page: Page): Locator {
  // Next announces navigation through an alert of its own, outside the main content.
  return page.getByRole("main").getByRole("alert");
}
