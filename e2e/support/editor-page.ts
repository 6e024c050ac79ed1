import type { Page } from "@playwright/test";
import { keyOf } from "./visitor";

export function editor(page: Page) {
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  const create = page.getByRole("button", { name: "Create" });
  const link = page.getByRole("textbox", { name: "Link" });

  /** The new paste, from the panel with its link or from the page that the browser went to. */
  async function created(): Promise<{ key: string }> {
    await link.or(page.locator("pre code")).first().waitFor();
    return { key: keyOf((await link.isVisible()) ? await link.inputValue() : page.url()) };
  }

  /** Waits until React has taken over the form, and the code editor its boxes, if scripts are on. */
  const ready = () =>
    page.waitForFunction(
      () =>
        matchMedia("(scripting: none)").matches ||
        (Object.keys(document.querySelector("form") ?? {}).some((key) =>
          key.startsWith("__react"),
        ) &&
          !document.querySelector("textarea[name=text]")),
    );

  return {
    /** Check what a box holds with `toHoldText`. */
    text,
    boxes: page.getByRole("textbox", { name: /^Text( \d+)?$/ }),
    title: page.getByRole("textbox", { name: "Title" }),
    tags: page.getByRole("textbox", { name: "Tags" }),
    fileName: page.getByRole("textbox", { name: "File name", exact: true }),
    files: page.getByLabel("Attach files"),
    addFile: page.getByRole("button", { name: "Add file" }),
    expires: page.getByRole("combobox", { name: "Expires" }),
    visibility: page.getByRole("combobox", { name: "Visibility" }),
    language: page.getByRole("combobox", { name: "Language", exact: true }),
    burn: page.getByRole("checkbox", { name: "Burn after reading" }),
    encrypt: page.getByRole("checkbox", { name: "Encrypt" }),
    readings: page.getByRole("spinbutton", { name: "Readings" }),
    password: page.getByLabel("Password", { exact: true }),
    error: page.getByRole("main").getByRole("alert"),
    ownBar: page.getByRole("region", { name: "Your paste" }),
    ownerMenu: page.getByRole("region", { name: "Owner's actions" }),
    create,
    link,
    created,

    ready,

    async open(path = "/"): Promise<void> {
      await page.goto(path);
      await ready();
    },

    /** For long text without scripts, which `fill` takes minutes to insert. */
    async setText(value: string): Promise<void> {
      await text.evaluate(
        (area: HTMLTextAreaElement, content) => void (area.value = content),
        value,
      );
    },

    /** Through the real clipboard, for which the test needs permission. */
    async paste(value: string): Promise<void> {
      await page.evaluate((content) => navigator.clipboard.writeText(content), value);
      await text.press("ControlOrMeta+v");
    },

    async deletePaste(): Promise<void> {
      await page.getByText("Delete", { exact: true }).filter({ visible: true }).click();
      await page.getByRole("button", { name: "Delete for good" }).click();
    },

    async submit(): Promise<{ key: string }> {
      await create.click();
      return created();
    },
  };
}

/** Everything that the site has put in this tab's storage, attachments included. */
export function storedText(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [JSON.stringify({ ...localStorage }), JSON.stringify({ ...sessionStorage })];
    for (const { name = "" } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        const values = await result(database.transaction(store).objectStore(store).getAll());
        found.push(...values.map((bytes) => new TextDecoder().decode(bytes)));
      }
      database.close();
    }
    return found.join("\n");
  });
}
