import type { Page } from "@playwright/test";

export function views(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    button,
    source: button("Source"),
    found: page.getByRole("search").getByRole("status"),

    /** What Find has marked in a rendered document, and whether it is on the screen. */
    currentMatch: () =>
      page.evaluate(() => {
        const [range] = [...(CSS.highlights.get("current-match") ?? [])];
        const { top = -1, bottom = 0 } = range?.getBoundingClientRect() ?? {};
        return { text: range?.toString(), isOnScreen: top > 0 && bottom < innerHeight };
      }),
  };
}
