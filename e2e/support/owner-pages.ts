import type { Page } from "@playwright/test";
import { expect } from "./expect";
import { newMember, signIn } from "./members";
import type { Site } from "./site";
import { bearer } from "./visitor";

/** A new member, signed in on `page`, who can also act from elsewhere through the API. */
export async function signedInOwner(page: Page, site: Site, plan?: string) {
  const member = await newMember(site, plan);
  await signIn(page, member, site);
  const visitor = site.visitor();
  const token = bearer(member.token);
  const json = { ...token, "content-type": "application/json" };
  return {
    member,
    visitor,
    token,
    raw: (key: string) => visitor.raw({ key }, token),
    details: async (key: string) => (await visitor.details({ key }, token)).json,

    async create(fields: object): Promise<string> {
      const reply = await visitor.tryCreate(fields, token);
      expect(reply).toHaveStatus(201);
      return reply.json.paste_id;
    },

    async revise(key: string, fields: object): Promise<void> {
      const body = JSON.stringify(fields);
      expect(await visitor.send("PATCH", `/api/v1/pastes/${key}`, json, body)).toHaveStatus(200);
    },
  };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true });

export async function saveEdit(page: Page, key: string, label = "Save"): Promise<void> {
  await button(page, label).click();
  await page.waitForURL((url) => url.pathname === `/${key}`);
}
