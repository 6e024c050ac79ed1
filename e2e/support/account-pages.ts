import type { Page } from "@playwright/test";
import { freePort } from "../../scripts/testing/services.js";
import { expect } from "./expect";
import type { Login } from "./members";
import type { Settings, Site } from "./site";
import { bearer } from "./visitor";

/** Mail and providers need `APP_URL`, so the port must be known before the start. */
export async function publicAddress(): Promise<Settings> {
  const port = await freePort();
  return { PORT: String(port), APP_URL: `http://127.0.0.1:${port}` };
}

export const tokenWorks = async (site: Site, token: string): Promise<boolean> =>
  (await site.visitor().get("/api/v1/pastes", bearer(token))).status === 200;

export function account(page: Page, site: Site) {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);
  const open = (path: string) => page.goto(new URL(path, site.url).href);

  async function trySignUp({ email, password }: Login): Promise<void> {
    await open("/sign-up");
    await fill("E-mail address", email);
    await fill("Password", password);
    await press("Create account");
  }

  return {
    press,
    fill,
    open,
    trySignUp,
    error: page.getByRole("main").getByRole("alert"),
    row: (name: string | RegExp) => page.getByRole("group", { name }),

    async signUp(login: Login): Promise<void> {
      await trySignUp(login);
      await page.waitForURL("**/mine");
    },

    async signOut(): Promise<void> {
      await open("/account");
      await press("Sign out");
      await page.waitForURL(`${site.url}/`);
    },

    async createToken(name: string): Promise<string> {
      await open("/account");
      await fill("Token name", name);
      await press("Create token");
      return page.getByRole("status", { name: "New token" }).innerText();
    },

    async expectSignedInAs(email: string): Promise<void> {
      await open("/account");
      await expect(page.getByText(`Signed in as ${email}`)).toBeVisible();
    },

    async expectSignedOut(): Promise<void> {
      await open("/account");
      await expect(page).toHaveURL(/\/sign-in/);
    },
  };
}
