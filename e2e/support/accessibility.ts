import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Dark differs from light in its colours alone, so only the rules about colour run again. */
const RULES = { light: undefined, dark: ["color-contrast", "link-in-text-block"] };

/** Checks the page as it stands, in light and in dark. */
export async function expectNoAxeViolations(page: Page): Promise<void> {
  // After a form's action, Next takes the title out for a moment.
  await expect(page).toHaveTitle(/\S/);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, runOnly] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(
      async (options) => {
        const { violations } = await axe.run(options);
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
      { resultTypes: ["violations"], ...(runOnly && { runOnly }) },
    );
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}
