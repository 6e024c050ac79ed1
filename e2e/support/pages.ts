import type { Locator, Page } from "@playwright/test";

export function reader(page: Page) {
  const files = page.locator("pre code");
  return {
    files,
    password: page.getByLabel("Password", { exact: true }),
    unlock: page.getByRole("button", { name: "Unlock" }),
    reveal: page.getByRole("button", { name: "Reveal" }),
    // Next announces navigation through an alert of its own, outside the main content.
    error: page.getByRole("main").getByRole("alert"),

    /** Resolves once scripts have started and all of the text has arrived. */
    async open(link: string): Promise<void> {
      await page.goto(`/${link}`);
      await page.waitForFunction(
        () =>
          performance.getEntriesByName("hydrated").length > 0 ||
          document.querySelector("next-route-announcer"),
      );
      await page.locator('pre[aria-busy="true"]').first().waitFor({ state: "detached" });
    },

    async find(query: string): Promise<void> {
      await page.getByRole("button", { name: "Find", exact: true }).click();
      await page.getByRole("search").getByRole("searchbox").fill(query);
    },

    /** Each file's text as it is shown. Unlike `toHaveText`, this keeps white space. */
    async texts(): Promise<string[]> {
      await files.first().waitFor();
      return files.allInnerTexts();
    },
  };
}

/** A line of the first file. */
export const line = (page: Page, number: number): Locator => page.locator(`#L${number}`);

/** The score of each since the page was opened, but for those that a press caused. */
export const layoutShifts = (page: Page): Promise<number[]> =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().flatMap((shift) => (shift.hadRecentInput ? [] : shift.value));
  });
