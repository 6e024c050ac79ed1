import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { unusedKey } from "./support/samples";
import { expect, test } from "./support/test";

const markdown = `# Notes\n\nA [link](https://example.com), \`code\` and a note.[^1]\n\n> Quoted
\n- [x] done\n- [ ] not yet\n\n| a | b |\n|---|--:|\n| 1 | 2 |\n\n    indented\n\n[^1]: The note.`;

async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}

test("the gates and ends have no axe violations", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "x", password: "p", burn_after_reading: true });
  const view = reader(page);

  await page.goto(`/${key}`);
  await view.password.fill("wrong");
  await view.reveal.click();
  await view.error.waitFor();
  await expectAccessible(page);

  await guest.reveal({ key }, { "x-password": "p" });
  for (const path of [`/${key}`, `/${unusedKey()}`]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});

test("the embed has none", async ({ guest, page }) => {
  for (const { key } of [
    await guest.create(),
    await guest.create({ content: "x", password: "p" }),
  ]) {
    await page.goto(`/embed/${key}`);
    await expectAccessible(page);
  }
});

test("Markdown, the menu and the dialogs have none", async ({ guest, page }) => {
  const { button, choose, ready } = actions(page);
  await page.goto(`/${(await guest.create({ content: markdown, language: "md" })).key}`);
  await ready();

  await button("Preview").click();
  await page.getByRole("article").waitFor();
  await expectAccessible(page);

  await button("More").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  for (const name of ["QR code", "Embed code"]) {
    await choose(name);
    await page.getByRole("dialog", { name }).waitFor();
    await expectAccessible(page);
    await button("Close").click();
  }
});
