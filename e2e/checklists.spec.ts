import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "dotenv";
import { account, publicAddress } from "./support/account-pages";
import { editor } from "./support/editor-page";
import { listenOnLoopback } from "./support/loopback";
import { startMailbox } from "./support/mailbox";
import { CONTINUE, proving, startProvider } from "./support/provider";
import type { Settings, Site } from "./support/site";
import { expect, test } from "./support/test";
import { asShell, bearer } from "./support/visitor";

/** A checklist's settings, with `local` in place of all that names another machine. */
async function settingsOf(doc: string, local: Settings): Promise<Settings> {
  const [, block] = /^```ini\n(.*?)^```/ms.exec(await readFile(doc, "utf8"));
  const given = parse(block);
  const { PORT, APP_URL } = await publicAddress();
  expect(Object.keys(given)).toEqual(expect.arrayContaining(["APP_URL", ...Object.keys(local)]));
  const settings = { ...given, ...local, PORT, APP_URL, ADMIN_TOKEN: undefined };
  // The terms are only linked to.
  const elsewhere = Object.keys(given).filter((name) =>
    /:\/\/(?!127\.0\.0\.1:)/.test(settings[name]),
  );
  expect(elsewhere).toEqual(["TERMS_URL"]);
  return settings;
}

const firstAdminLink = (site: Site): string => /no admin yet.* (http\S+)/.exec(site.log)[1];

test("a company's checklist lets staff in and keeps strangers out", async ({ page, startSite }) => {
  const [provider, mailbox] = await Promise.all([startProvider(), startMailbox()]);
  await using _ = { [Symbol.asyncDispose]: () => Promise.all([provider.stop(), mailbox.stop()]) };
  const { OIDC_ISSUER } = provider.settings;
  const local = { OIDC_ISSUER, ...mailbox.settings, SITE_LOGO: resolve("public/icon.svg") };
  const settings = await settingsOf("docs/company.md", local);
  const site = await startSite(settings);
  const me = account(page, site);
  const main = page.getByRole("main");
  const continueWithProvider = CONTINUE.replace("single sign-on", settings.OIDC_NAME);

  await page.goto(firstAdminLink(site));
  await me.fill("E-mail address", "admin@example.com");
  await me.press("Sign in");
  provider.person = proving("admin@example.com");
  await me.press("Connect");
  await expect(page.getByRole("button", { name: "Disconnect" })).toBeVisible();
  const admin = bearer(await me.createToken("set-up"));
  await me.open("/admin");
  await expect(main).toContainText("Invite someone");
  await expect(main).not.toContainText(/guest/i);
  const invitation = JSON.stringify({ email: "contractor@example.org" });
  await site.visitor().send("POST", "/api/v1/admin/invitations", admin, invitation);
  await mailbox.linkFor("contractor@example.org");
  expect(mailbox.mails[0].body).toContain(`Subject: You are invited to ${settings.SITE_NAME}`);
  const paste = await site.visitor().tryCreate({ content: "for staff" }, admin);
  const path = `/${paste.json.paste_id}`;

  await page.context().clearCookies();
  expect(await site.visitor().get(path, asShell)).toHaveStatus(401);
  expect(await site.visitor().tryUpload("from outside")).toHaveStatus(401);
  expect(await site.visitor().get("/readyz")).toHaveStatus(200);
  provider.person = proving("stranger@example.org");
  await me.open(path);
  await expect(main.getByRole("link", { name: "terms of use" })).toBeVisible();
  await expect(page.getByLabel("Password")).toHaveCount(0);
  await me.press(continueWithProvider);
  await expect(me.error).toContainText("example.com");

  provider.person = { ...proving("engineer@example.com"), groups: ["platform"] };
  await me.open(path);
  await me.press(continueWithProvider);
  await expect(main).toContainText("for staff");
  await me.open("/teams");
  await expect(main).toContainText("platform");
  await me.open("/about");
  await expect(main).toContainText("Only members can paste, or read a paste.");
  await expect(main).toContainText(`Members sign in with ${settings.OIDC_NAME}.`);
  await expect(main).toContainText("You can paste up to 10 MB");
  await expect(main).not.toContainText("guest");
  await me.open("/docs");
  await expect(main).not.toContainText("guest");
  await expect(page.locator("#curl pre").first()).toContainText("Bearer $OFFCUT_TOKEN");
  await me.open("/docs/api");
  await expect(main).toContainText("For members only, so send a token.");
  await expect(main).not.toContainText("Open to anyone. Also takes");
});

test("a public site's checklist takes guests, mails members and reports to its admin", async ({
  page,
  startSite,
}) => {
  const mailbox = await startMailbox();
  await using _ = { [Symbol.asyncDispose]: mailbox.stop };
  const notices: string[] = [];
  await using chat = createServer(async (request, response) => {
    notices.push(await text(request));
    response.writeHead(204, { connection: "close" }).end();
  });
  const REPORT_WEBHOOK_URL = `http://127.0.0.1:${await listenOnLoopback(chat)}`;
  const settings = await settingsOf("docs/public.md", { ...mailbox.settings, REPORT_WEBHOOK_URL });
  const site = await startSite(settings);
  const me = account(page, site);

  const form = editor(page);
  await form.open(site.url);
  await form.text.fill("from a guest");
  const paste = await form.submit();
  const reader = site.visitor();
  const { json } = await reader.details(paste);
  expect(Date.parse(json.expires_at) - Date.parse(json.created_at)).toBe(30 * 86_400_000);
  const report = JSON.stringify({ reason: "spam" });
  await reader.send("POST", `/api/v1/pastes/${paste.key}/reports`, {}, report);
  await expect.poll(() => notices.join()).toContain(paste.key);

  await page.goto(firstAdminLink(site));
  await me.fill("E-mail address", "admin@example.com");
  await me.fill("New password", "correct horse");
  await me.press("Save and sign in");
  await page.waitForURL("**/admin");
  await me.open("/admin/queue");
  await expect(page.getByRole("main")).toContainText(/spam/i);

  await page.context().clearCookies();
  await me.open("/reset");
  await me.fill("E-mail address", "admin@example.com");
  await page.keyboard.press("Enter");
  expect(await mailbox.linkFor("admin@example.com")).toContain(site.url);
  expect(mailbox.mails[0].body).toContain(`Choose a new ${settings.SITE_NAME} password`);
});
