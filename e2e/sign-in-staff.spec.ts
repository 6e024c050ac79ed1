import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { account, publicAddress, tokenWorks } from "./support/account-pages";
import { adminApi, adminCommand } from "./support/admin";
import { startGitHub } from "./support/github";
import { startMailbox } from "./support/mailbox";
import { newEmail, newMember, postLogin } from "./support/members";
import { CONTINUE, type Provider, proving, startProvider } from "./support/provider";
import { type Settings, Site } from "./support/site";
import { createPreparedStorage } from "./support/storage/storage";
import { expect, test } from "./support/test";

let provider: Provider;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
let gitHub: Awaited<ReturnType<typeof startGitHub>>;
/** Has no passwords, and takes staff alone. The tests of this file share it. */
let company: Site;

const companySettings = async (changes: Settings = {}): Promise<Settings> => ({
  ...(await publicAddress()),
  ...provider.settings,
  ...mailbox.settings,
  PASSWORDS: "off",
  SIGN_UP_DOMAINS: "@Example.com, bücher.example",
  DEFAULT_PLAN: "paid",
  ...changes,
});

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  [provider, mailbox, gitHub] = await Promise.all([startProvider(), startMailbox(), startGitHub()]);
  const cognito = { OIDC_GROUPS_CLAIM: "cognito:groups" };
  const settings = await companySettings({ ...cognito, ...gitHub.settings });
  company = new Site(await createPreparedStorage(), settings);
  await company.start();
});
test.afterAll(async () => {
  await company.stop("SIGKILL");
  await Promise.all([company.storage.remove(), provider.stop(), mailbox.stop(), gitHub.stop()]);
});

const outsider = () => newEmail().replace(".com", ".org");

const rosterEntry = async (site: Site, email: string) =>
  (await adminApi(site)("GET", `/users?q=${email}`)).json.items[0];

/** Presses the button as a browser that nobody is signed in to. */
async function continueAs(page: Page, site: Site, person: object, onlyInToken = {}) {
  Object.assign(provider, { person: { sub: newEmail(), ...person }, onlyInToken });
  await page.context().clearCookies();
  await page.goto(`${site.url}/sign-in`);
  await account(page, site).press(CONTINUE);
  await page.waitForURL(/\/mine|error=/);
}

const membersOf = async (slug: string) =>
  (await adminApi(company)("GET", `/teams/${slug}`)).json.members.map(({ email }) => email);

test("staff sign in and are members of their teams, until they are disabled @services", async ({
  page,
}) => {
  const [me, email] = [account(page, company), newEmail()];
  provider.person = proving(outsider());
  await me.open("/sign-in?next=/about%23limits");
  await me.press(CONTINUE);
  await expect(me.error).toContainText("Only an address at example.com or bücher.example");
  await expectNoAxeViolations(page);
  provider.person = proving(newEmail());
  await me.press(CONTINUE);
  await expect(page, "a refusal keeps the way back").toHaveURL(/\/about#limits$/);
  await continueAs(page, company, { email, email_verified: false });
  await expect(me.error).toContainText("has not verified");
  expect(await provider.arrive(company, proving("name@Bücher.example"))).toBe("signed in");

  const asCognito = { ...proving(email), email_verified: "true" };
  await continueAs(page, company, asCognito, { "cognito:groups": ["ops", "web"] });
  expect(await membersOf("ops")).toEqual([email]);
  await continueAs(page, company, asCognito, { "cognito:groups": "web" });
  expect([await membersOf("ops"), await membersOf("web")]).toEqual([[], [email]]);
  expect(await rosterEntry(company, email)).toMatchObject({ plan: "paid", email_vouched: true });

  const token = await me.createToken("CI");
  await adminApi(company)("PATCH", `/users/${email}`, { disabled: true });
  await me.expectSignedOut();
  expect(await tokenWorks(company, token)).toBe(false);
  for (const claims of [proving(email), { ...proving(email), sub: "new" }, { sub: email }])
    expect(await provider.arrive(company, claims)).toBe("forbidden");
});

test("the address may be in the ID token alone, and GitHub must give one", async ({ page }) => {
  const [me, email, atGitHub] = [account(page, company), newEmail(), newEmail()];
  await gitHub.signIn(page, company, { id: 1 });
  await expect(me.error).toContainText("did not give this site your e-mail address");
  await gitHub.signIn(page, company, { id: 1, email: outsider() });
  await expect(me.error).toContainText("Only an address at");
  await gitHub.signIn(page, company, { id: 1, email: atGitHub });
  await me.expectSignedInAs(atGitHub);

  await continueAs(page, company, {}, { email, email_verified: true });
  await me.expectSignedInAs(email);
});

test("no page offers a password, and none signs in", async ({ page }) => {
  const { email, password } = await newMember(company);
  const guest = company.visitor();
  const { headers } = await postLogin(guest, email, password);
  expect(headers.location).toContain("passwords_off");
  expect(headers["set-cookie"] ?? "").not.toContain("offcut.session=");
  const form = new URLSearchParams({
    api_dev_key: "any",
    api_user_name: email,
    api_user_password: password,
  });
  const asForm = { "content-type": "application/x-www-form-urlencoded" };
  const refused = await guest.send("POST", "/api/api_login.php", asForm, form.toString());
  expect(refused).toHaveStatus(403);

  async function expectNoPassword(path: string) {
    await page.goto(company.url + path);
    await expect(page.getByRole("main")).not.toContainText(/password/i);
  }
  for (const path of ["/sign-in", "/sign-up", "/reset", "/set-password/dead"])
    await expectNoPassword(path);
  await continueAs(page, company, proving(email));
  await expectNoPassword("/account");
  await expect(page.locator("[type=password]")).toHaveCount(0);
});

test("an invitation is accepted through a provider, once @services", async ({ page }) => {
  const [me, api] = [account(page, company), adminApi(company)];
  const [email, other] = [outsider(), outsider()];
  await api("POST", "/invitations", { email, plan: "admin" });
  const link = await mailbox.linkFor(email);
  expect(mailbox.mails.at(-1)?.body).not.toMatch(/password/i);
  expect(await provider.arrive(company, { email })).toBe("unverified_email");

  await me.open(link);
  await expect(page.getByRole("main")).toContainText(`sign in as ${email}`);
  provider.person = proving(email);
  await me.press(CONTINUE);
  await page.waitForURL("**/mine");
  expect((await me.open("/admin"))?.status()).toBe(200);
  await me.open(link);
  await expect(page.getByRole("heading")).toHaveText("This link no longer works");

  expect((await api("POST", "/invitations", { email: other })).json.plan).toBe("paid");
  for (const address of [other, newEmail()]) {
    const tabs = [1, 2, 3].map(() => provider.arrive(company, proving(address)));
    expect(await Promise.all(tabs)).toEqual(["signed in", "signed in", "signed in"]);
  }
});

test("with Entra ID or Authentik and no sign-up, the first admin gets in, invites, and is recovered", async ({
  page,
  startSite,
}) => {
  const settings = await companySettings({
    SIGN_UP: "off",
    OIDC_TRUST_EMAIL: "on",
    OIDC_GROUPS_CLAIM: "groups",
    SMTP_URL: undefined,
  });
  const site = await startSite(settings);
  const [me, admin] = [account(page, site), adminCommand(site.storage, settings)];
  const [email, invited] = [newEmail(), newEmail()];
  await expect.poll(() => site.log).toContain("has no admin");
  await me.open(/has no admin.*(http\S+)/.exec(site.log)?.[1] ?? "");
  await me.fill("E-mail address", email);
  await me.press("Sign in");
  await expect(page.getByText("Connect one now")).toBeVisible();

  const overage = { _claim_names: { groups: "src1" } };
  await continueAs(page, site, { sub: "first", email }, overage);
  await expect.poll(() => site.log).toContain("too many groups");
  await me.open("/admin");
  await me.fill("E-mail address", invited);
  await me.press("Invite");
  await expect(page.getByText(`Give this link to ${invited}`)).toBeVisible();

  await continueAs(page, site, { email: newEmail(), email_verified: false });
  await expect(me.error).toContainText("by invitation only");
  await expect.poll(() => site.log).toContain("SIGN_UP=off overrules SIGN_UP_DOMAINS");
  await continueAs(page, site, { email: invited, email_verified: false });
  await me.expectSignedInAs(invited);
  expect((await rosterEntry(site, invited)).plan).toBe("paid");

  await continueAs(page, site, { sub: "second", email });
  await expect(me.error).toContainText("ask the admin for a reset link");
  await provider.stop();
  await me.open((await admin(["reset-link", email])).stdout.trim());
  await me.press("Sign in");
  await page.waitForURL("**/account#providers");
  await me.press("Connect");
  await expect(me.error).toContainText("Could not reach single sign-on");
  await provider.startAgain();
  await me.press("Connect");
  await expect(page.getByRole("button", { name: "Disconnect" })).toBeVisible();
  expect(await provider.arrive(site, { sub: "second" })).toBe("signed in");

  const added = await admin(["add", newEmail()]);
  expect(await tokenWorks(site, added.stdout.trim())).toBe(true);
});

test("with passwords, an address at the domain counts only once its mail is opened @services", async ({
  page,
  startSite,
}) => {
  const site = await startSite(await companySettings({ PASSWORDS: "on" }));
  const me = account(page, site);
  const [email, colleague] = [newEmail(), newEmail()];
  async function signUp(address: string) {
    await me.open("/sign-up");
    await me.fill("E-mail address", address);
    await me.press("Send me a link");
  }

  await signUp(outsider());
  await expect(me.error).toContainText("Only an address at example.com");
  await signUp(colleague);
  const overtaken = await mailbox.linkFor(colleague);
  await signUp(email);
  const link = await mailbox.linkFor(email);
  expect(await site.visitor().get(link), "a mail scanner's look").toHaveStatus(200);
  expect(await rosterEntry(site, email)).toBeUndefined();

  await me.open(link);
  await me.fill("New password", "correct horse");
  await me.press("Save and sign in");
  await page.waitForURL("**/mine");
  expect(await rosterEntry(site, email)).toMatchObject({ plan: "paid", email_vouched: true });

  expect((await site.visitor().get(overtaken)).text).toContain("Choose your password");
  expect(await provider.arrive(site, proving(colleague))).toBe("signed in");
  for (const used of [link, overtaken]) {
    await me.open(used);
    await expect(page.getByRole("heading")).toHaveText("This link no longer works");
  }

  await site.stop();
  await site.start({ SMTP_URL: undefined });
  await page.context().clearCookies();
  await me.open("/sign-up");
  await expect(page.getByRole("main")).toContainText("cannot sign up with a password");
});
