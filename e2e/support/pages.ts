import type { Locator, Page } from "@playwright/test";
import { keyOf } from "./visitor";

export function editor(page: Page) {
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  const create = page.getByRole("button", { name: "Create" });
  const link = page.getByRole("textbox", { name: "Link" });
  return {
    text,
    title: page.getByRole("textbox", { name: "Title" }),
    files: page.getByLabel("Attach files"),
    expires: page.getByRole("combobox", { name: "Expires" }),
    visibility: page.getByRole("combobox", { name: "Visibility" }),
    language: page.getByRole("combobox", { name: "Language" }),
    burn: page.getByRole("checkbox", { name: "Burn after reading" }),
    password: page.getByLabel("Password", { exact: true }),
    error: alert(page),
    create,
    link,
    open: page.getByRole("link", { name: "Open" }),

    /** For long text, which `fill` takes minutes to insert. */
    async setText(value: string): Promise<void> {
      await text.evaluate(
        (area: HTMLTextAreaElement, content) => void (area.value = content),
        value,
      );
    },

    async deletePaste(): Promise<void> {
      await page.getByRole("button", { name: "Delete" }).click();
    },

    /** Presses Create and reads the new paste's key from the link shown. */
    async submit(): Promise<{ key: string }> {
      await create.click();
      return { key: keyOf(await link.inputValue()) };
    },
  };
}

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
