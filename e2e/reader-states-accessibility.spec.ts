import { expectNoAxeViolations } from "./support/accessibility";
import { reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { unusedKey } from "./support/samples";
import { test } from "./support/test";

const markdown = `# Notes\n\nA [link](https://example.com), \`code\` and a note.[^1]\n\n> Quoted
\n- [x] done\n- [ ] not yet\n\n| a | b |\n|---|--:|\n| 1 | 2 |\n\n    indented\n\n[^1]: The note.`;

test("the gates and ends have no axe violations", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "x", password: "p", burn_after_reading: true });
  const view = reader(page);

  await page.goto(`/${key}`);
  await view.password.fill("wrong");
  await view.reveal.click();
  await view.error.waitFor();
  await expectNoAxeViolations(page);

  await guest.reveal({ key }, { "x-password": "p" });
  for (const path of [`/${key}`, `/${unusedKey()}`]) {
    await page.goto(path);
    await expectNoAxeViolations(page);
  }
});

test("the embed has none", async ({ guest, page }) => {
  for (const { key } of [
    await guest.create(),
    await guest.create({ content: "x", password: "p" }),
  ]) {
    await page.goto(`/embed/${key}`);
    await expectNoAxeViolations(page);
  }
});

test("Markdown, the menu and the dialogs have none", async ({ guest, page }) => {
  const { button, choose, ready } = actions(page);
  await page.goto(`/${(await guest.create({ content: markdown, language: "md" })).key}`);
  await ready();

  await page.getByRole("article").waitFor();
  await expectNoAxeViolations(page);

  await button("More").click();
  await expectNoAxeViolations(page);
  await page.keyboard.press("Escape");

  for (const name of ["QR code", "Embed code"]) {
    await choose(name);
    await page.getByRole("dialog", { name }).waitFor();
    await expectNoAxeViolations(page);
    await button("Close").click();
  }
});
