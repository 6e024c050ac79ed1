import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { account, publicAddress, tokenWorks } from "./support/account-pages";
import { selfSignedPem } from "./support/tls-proxy";
import { startGitHub } from "./support/github";
import { startMailbox } from "./support/mailbox";
import { newEmail, newMember, signIn } from "./support/members";
import { CONTINUE, type Provider, startProvider } from "./support/provider";
import { Site } from "./support/site";
import { createPreparedStorage, onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";

const password = "correct horse";

let provider: Provider;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
/** Has single sign-on and mail. The tests of this file share it. */
let ssoSite: Site;

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  [provider, mailbox] = await Promise.all([startProvider(), startMailbox()]);
  const outside = { ...(await publicAddress()), ...provider.settings, ...mailbox.settings };
  ssoSite = new Site(await createPreparedStorage(), { ...outside, RATE_LIMITS: "off" });
  await ssoSite.start();
});
test.beforeEach(() => void (provider.onlyInToken = {}));
test.afterAll(async () => {
  await ssoSite.stop("SIGKILL");
  await Promise.all([ssoSite.storage.remove(), provider.stop(), mailbox.stop()]);
});

test("a provider makes an account only for a verified address that has none @services", async ({
  page,
}) => {
  const site = ssoSite;
  const me = account(page, site);
  const email = newEmail();
  async function arriveAs(person: object) {
    provider.person = { sub: "one", ...person };
    await me.open("/sign-in");
    await me.press(CONTINUE);
  }

  await arriveAs({ email, email_verified: false });
  await expect(me.error).toContainText("has not verified");
  await arriveAs({ email: (await newMember(site)).email, email_verified: true });
  await expect(me.error).toContainText("already has that e-mail address");
  await me.expectSignedOut();

  await arriveAs({ email, email_verified: true });
  await page.waitForURL("**/mine");
  await me.signOut();
  await arriveAs({ email: newEmail(), email_verified: true });
  await page.waitForURL("**/mine");
  await me.expectSignedInAs(email);
  await me.press("Disconnect");
  await expect(me.error).toContainText("only way to sign in");

  await me.signOut();
  await provider.stop();
  await arriveAs({});
  await expect(me.error).toContainText("Could not reach single sign-on");
  expect(site.log).not.toContain(provider.settings.OIDC_CLIENT_SECRET);
  await provider.startAgain();
});

const someone = () => ({ email: newEmail() });

test("an address is verified by either answer of a provider @services", async () => {
  const verified = { email_verified: true };
  for (const [outcome, claims, onlyInToken] of [
    ["signed in", { ...someone(), email_verified: "true" }],
    ["signed in", someone(), verified],
    ["signed in", {}, { ...someone(), ...verified }],
    ["unverified_email", { ...someone(), email_verified: "false" }],
    ["unverified_email", someone(), { ...someone(), ...verified }],
    ["unverified_email", verified, { ...someone(), email_verified: false }],
    ["unverified_email", someone()],
  ]) {
    const said = JSON.stringify([claims, onlyInToken]);
    expect(await provider.arrive(ssoSite, claims, onlyInToken), said).toBe(outcome);
  }
  await expect.poll(() => ssoSite.log).toContain("set OIDC_TRUST_EMAIL=on");
});

test("with OIDC_TRUST_EMAIL every address is, though none takes over an account", async ({
  startSite,
}) => {
  const settings = { ...provider.settings, OIDC_TRUST_EMAIL: "on", RATE_LIMITS: "off" };
  const site = await startSite({ ...(await publicAddress()), ...settings });

  expect(await provider.arrive(site, someone())).toBe("signed in");
  expect(await provider.arrive(site, { ...someone(), email_verified: false })).toBe("signed in");
  expect(await provider.arrive(site, { email: (await newMember(site)).email })).toBe("email_taken");
  expect(await provider.arrive(site, {})).toBe("no_email");
});

test("a member without a password confirms with their provider before leaving @services", async ({
  page,
}) => {
  test.skip(!onServices, "it ages a session with SQL");
  const site = ssoSite;
  const me = account(page, site);
  const confirm = page
    .getByRole("region", { name: "Leaving" })
    .getByRole("button", { name: "Confirm with single sign-on" });
  provider.person = { sub: "leaver", email: newEmail(), email_verified: true };
  await me.open("/sign-in");
  await me.press(CONTINUE);
  await page.waitForURL("**/mine");
  await me.open("/account");
  await page.getByText("Delete my account").click();

  await site.storage.sql?.(`UPDATE "Session" SET "createdAt" = now() - interval '1 hour'`);
  await me.press("Delete everything for good");
  provider.person = { sub: "someone else" };
  await confirm.click();
  await expect(me.error).toContainText("an identity that is already connected");
  await expect(page.getByLabel("New password")).toBeHidden();

  provider.person = { sub: "leaver" };
  await page.getByText("Delete my account").click();
  const asked = page.waitForRequest(/\/authorize\?.*prompt=login/);
  await confirm.click();
  await asked;
  await me.press("Delete everything for good");
  await expect(page.getByRole("heading", { name: "Account deleted" })).toBeVisible();
});

test("when GitHub withholds addresses, a member signs in and a stranger is told", async ({
  page,
  startSite,
}) => {
  const gitHub = await startGitHub();
  const site = await startSite({ ...(await publicAddress()), ...gitHub.settings });
  const me = account(page, site);
  const email = newEmail();
  await gitHub.signIn(page, site, { id: 1, email });
  await me.signOut();

  await gitHub.signIn(page, site, { id: 1 });
  await me.expectSignedInAs(email);
  await me.signOut();

  await gitHub.signIn(page, site, { id: 2 });
  await expect(me.error).toContainText("did not give this site your e-mail address");
  await expect.poll(() => site.log).toMatch(/GitHub answered 403.*Email addresses/);
  gitHub.stop();
});

test("a mail server's private authority is trusted by the remedy that the log gives", async ({
  page,
  startSite,
}) => {
  const pem = selfSignedPem();
  const secured = await startMailbox(pem);
  const site = await startSite({ ...(await publicAddress()), ...secured.settings });
  const me = account(page, site);
  const { email } = await newMember(site);
  async function askForReset() {
    await me.open("/reset");
    await me.fill("E-mail address", email);
    await me.press("Send me a link");
  }

  await askForReset();
  await expect.poll(() => site.log).toMatch(/NODE_EXTRA_CA_CERTS.*A reset mail was not sent/);
  await expect(me.error).toContainText("cannot send mail just now");
  expect(secured.mails).toEqual([]);

  const NODE_EXTRA_CA_CERTS = join(site.storage.folder, "authority.pem");
  writeFileSync(NODE_EXTRA_CA_CERTS, pem);
  await site.stop();
  await site.start({ NODE_EXTRA_CA_CERTS });
  await askForReset();
  expect(await secured.linkFor(email)).toContain("/set-password/");
  await secured.stop();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("with SIGN_UP=off a provider makes no account, but a member can connect it", async ({
    page,
    startSite,
  }) => {
    const site = await startSite({
      ...(await publicAddress()),
      ...provider.settings,
      SIGN_UP: "off",
    });
    const me = account(page, site);
    provider.person = { sub: "one", email: newEmail(), email_verified: true };
    await me.open("/sign-up");
    await expect(page.getByText("by invitation only")).toBeVisible();
    await me.open("/sign-in");
    await me.press(CONTINUE);
    await expect(me.error).toContainText("by invitation only");

    const member = await newMember(site);
    await signIn(page, member, site);
    await me.open("/account");
    await me.press("Connect");
    await expect(page.getByRole("button", { name: "Disconnect" })).toBeVisible();
    await me.signOut();

    await me.expectSignedOut();
    await me.press(CONTINUE);
    await expect(page.getByText(`Signed in as ${member.email}`)).toBeVisible();
  });
});

test("a mailed reset works once, and puts out whoever took the address first @services", async ({
  page,
  browser,
}) => {
  const site = ssoSite;
  const email = newEmail();
  const earlierPage = await browser.newPage();
  const [owner, earlier] = [account(page, site), account(earlierPage, site)];
  provider.person = { sub: "earlier" };
  await earlier.signUp({ email, password: "an earlier password" });
  const token = await earlier.createToken("kept");
  await earlier.press("Connect");
  await expect(earlierPage.getByRole("button", { name: "Disconnect" })).toBeVisible();
  expect(await tokenWorks(site, token)).toBe(true);

  for (const asked of [newEmail(), email]) {
    await owner.open("/reset");
    await owner.fill("E-mail address", asked);
    await owner.press("Send me a link");
    await expect(page.getByText(`If ${asked} has an account`)).toBeVisible();
  }
  const link = await mailbox.linkFor(email);
  expect(mailbox.mails).toHaveLength(1);
  expect(await site.visitor().get(link), "a mail scanner's look").toHaveStatus(200);
  expect(mailbox.mails[0]?.body).toContain("revokes its API tokens");
  await owner.open(link);
  await expect(page.getByRole("main")).toContainText("revokes its API tokens");
  await owner.fill("New password", password);
  await owner.press("Save and sign in");
  await page.waitForURL("**/mine");

  await owner.expectSignedInAs(email);
  await earlier.expectSignedOut();
  await earlier.press(CONTINUE);
  await expect(earlier.error).toBeVisible();
  expect(await tokenWorks(site, token)).toBe(false);
  await owner.open(link);
  await expect(page.getByRole("heading")).toHaveText("This link no longer works");
  expect(site.log).not.toContain(link.split("/").at(-1));
  await signIn(earlierPage, { email, password }, site);
  await earlierPage.close();
});
