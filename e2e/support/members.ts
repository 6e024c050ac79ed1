import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect } from "./expect";
import { formOf } from "./form";
import { ADMIN_TOKEN, type Site } from "./site";
import { bearer, type Visitor } from "./visitor";

export type TestMember = { email: string; password: string; token: string };

export const newEmail = (): string => `${randomUUID().slice(0, 8)}@example.com`;

export async function newMember(site: Pick<Site, "visitor">, plan = "free"): Promise<TestMember> {
  const login = { email: newEmail(), password: randomUUID() };
  const headers = { "content-type": "application/json", ...bearer(ADMIN_TOKEN) };
  const body = JSON.stringify({ ...login, plan });
  const reply = await site.visitor().send("POST", "/api/v1/admin/users", headers, body);
  expect(reply).toHaveStatus(201);
  return { ...login, token: reply.json.api_token };
}

export type Login = Pick<TestMember, "email" | "password">;

/** Posts to next-auth's own endpoint. */
export async function postLogin(visitor: Visitor, email: string, attempt: string, headers = {}) {
  const csrf = await visitor.get("/api/auth/csrf", headers);
  const cookie = /[\w-]*authjs\.csrf-token=[^;]+/.exec(csrf.headers["set-cookie"] ?? "")?.[0] ?? "";
  return visitor.send(
    "POST",
    "/api/auth/callback/credentials",
    { ...headers, cookie, "content-type": "application/x-www-form-urlencoded" },
    new URLSearchParams({ email, password: attempt, csrfToken: csrf.json.csrfToken }).toString(),
  );
}

/** The header with which a member's browser would be known. */
export async function sessionOf(visitor: Visitor, { email, password }: Login) {
  const { headers } = await postLogin(visitor, email, password);
  return { cookie: /offcut\.session=[^;]+/.exec(headers["set-cookie"])[0] };
}

/** Fills in and sends the sign-in form that the page is showing. */
export async function submitSignIn(page: Page, { email, password }: Login): Promise<void> {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in", exact: true }).click();
}

/** Gives the browser a session from next-auth's endpoint, and loads no page. `site` is for any but the shared one. */
export async function signIn(
  page: Page,
  { email, password }: Login,
  site?: Pick<Site, "url">,
): Promise<void> {
  const auth = `${site?.url ?? ""}/api/auth`;
  const { csrfToken } = await (await page.request.get(`${auth}/csrf`)).json();
  const answer = await page.request.post(`${auth}/callback/credentials`, {
    form: { csrfToken, email, password },
    maxRedirects: 0,
  });
  expect(answer.headers()["set-cookie"]).toContain("offcut.session=");
}

/** A token of that scope, made on /account as a browser without scripts makes one. */
export async function scopedToken(
  site: Pick<Site, "visitor">,
  member: Login,
  scope: "create" | "read" | "all",
): Promise<string> {
  const visitor = site.visitor();
  const session = await sessionOf(visitor, member);
  const send = await formOf(visitor, "/account", "Create token", session);
  const { text } = await send({ name: `Scope ${scope}`, scope, days: "0" });
  const token = /aria-label="New token">([^<]+)/.exec(text)?.[1];
  expect(token, text).toBeDefined();
  return token;
}
