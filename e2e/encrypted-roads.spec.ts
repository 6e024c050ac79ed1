// Wherever a link to an encrypted paste is opened or pasted, its key stays in the browser.
import type { Page } from "@playwright/test";
import { account, publicAddress } from "./support/account-pages";
import { createEncrypted } from "./support/encrypted";
import { linker } from "./support/linker";
import { newEmail, newMember, signIn, submitSignIn } from "./support/members";
import { button, link } from "./support/owner-pages";
import { CONTINUE, proving, startProvider } from "./support/provider";
import { recordSent } from "./support/sent";
import { expect, test } from "./support/test";

const expectText = (page: Page) => expect(page.getByText("the launch code")).toBeVisible();
const alert = (page: Page) => page.getByRole("main").getByRole("alert");

test("a reader signs in or up, and comes back with the key and the line", async ({
  site,
  guest,
  page,
}) => {
  const member = await newMember(site);
  const { key, secret } = await createEncrypted(guest, member, undefined, {
    visibility: "private",
  });
  const path = `/${key}#L1&k=${secret}`;
  const sent = recordSent(page);

  await page.goto(path);
  await expect(link(page, "Sign in")).toHaveAttribute(
    "href",
    `/sign-in?next=%2F${key}#L1&k=${secret}`,
  );
  await expect(link(page, "Sign in and come back")).toHaveAttribute("href", /#L1&k=/);
  await link(page, "Sign in and come back").click();
  await expect(link(page, "Create an account")).toHaveAttribute("href", /#L1&k=/);
  await submitSignIn(page, { ...member, password: "not the password" });
  await expect(alert(page)).toBeVisible();
  await submitSignIn(page, member);
  await expect(page).toHaveURL(path);
  await expectText(page);

  const me = account(page, site);
  await me.signOut();
  await page.goto(`/sign-in?next=/${key}#L1&k=${secret}`);
  await expect(link(page, "Create an account")).toHaveAttribute("href", /#L1&k=/);
  await link(page, "Create an account").click();
  await expect(page.getByRole("main").getByRole("link", { name: "Sign in" })).toHaveAttribute(
    "href",
    /#L1&k=/,
  );
  await me.fill("E-mail address", newEmail());
  await me.fill("Password", "a long password");
  await me.press("Create account");
  await expect(page).toHaveURL(path);
  expect((await sent()) + site.log).not.toContain(secret);
});

test("on a closed site the key waits in its tab while a provider signs in", async ({
  startSite,
  page,
}) => {
  const provider = await startProvider();
  try {
    const site = await startSite({
      ...(await publicAddress()),
      ...provider.settings,
      READERS: "members",
    });
    const { path, secret } = await createEncrypted(site.visitor(), await newMember(site));
    provider.person = proving(newEmail());
    const sent = recordSent(page);
    const visited: string[] = [];
    page.context().on("request", (request) => visited.push(request.url()));

    await page.goto(site.url + path);
    await expect(link(page, "Create an account")).toHaveAttribute("href", /#k=/);
    const opening = page.context().waitForEvent("page");
    await button(page, CONTINUE).click();
    await expect(link(page, "go on here")).toBeVisible();
    const tab = await opening;
    await expect.poll(() => tab.isClosed()).toBe(true);
    await page.evaluate(() => dispatchEvent(new Event("focus")));

    await expectText(page);
    expect(visited.join()).toContain(provider.settings.OIDC_ISSUER);
    expect((await sent()) + site.log).not.toContain(secret);
  } finally {
    await provider.stop();
  }
});

test("a short link is made and changed without the key, and opens with it", async ({
  site,
  guest,
  page,
}) => {
  const owner = await newMember(site);
  const [first, second] = [
    await createEncrypted(guest, owner),
    await createEncrypted(guest, owner, { "b.txt": "another code" }),
  ];
  const created = page.getByRole("status", { name: "Your new link" });
  await signIn(page, owner);
  const sent = recordSent(page);

  await page.goto(first.path);
  await button(page, "Manage").click();
  await link(page, "Short link").click();
  await expect(page.getByLabel("Web address")).toHaveValue(site.url + first.path);
  await button(page, "Shorten").click();
  await expect(created).toContainText(`#k=${first.secret}`);
  const short = new URL(await created.innerText());
  expect((await guest.get(short.pathname)).headers.location).toBe(`${site.url}/${first.key}`);

  await page.goto(short.href);
  await expectText(page);
  await page.goto(`${short.pathname}+${short.hash}`);
  await expect(link(page, "Continue")).toHaveAttribute("href", site.url + first.path);
  await link(page, "Continue").click();
  await expectText(page);

  await page.goto(short.pathname.replace("/s/", "/links/"), { waitUntil: "networkidle" });
  await page.getByLabel("Web address").fill(`${site.url}/${second.key}#L1&k=${second.secret}`);
  await button(page, "Save").click();
  await expect(created).toHaveText(`${site.url}${short.pathname}#L1&k=${second.secret}`);
  await page.goto(await created.innerText());
  await expect(page.getByText("another code")).toBeVisible();
  expect((await sent()) + site.log).not.toMatch(new RegExp(`${first.secret}|${second.secret}`));
});

test("the server takes no target that holds a key, or that would drop one", async ({
  site,
  guest,
}) => {
  const member = await linker(site);
  const { key, path, secret } = await createEncrypted(guest, member);
  const code = await member.shorten({ url: "https://example.com/search#k=holiday" });

  for (const url of [site.url + path, `https://example.com/?to=${encodeURIComponent(path)}`]) {
    expect(await member.tryShorten({ url })).toBeProblem(400, /holds an encrypted paste's key/);
    expect(await member.api("PATCH", `/${code}`, { url })).toBeProblem(400, /must not keep/);
  }
  expect(await member.tryShorten({ url: `${site.url}/${key}#L1` })).toBeProblem(
    400,
    /lose the key/,
  );
  const others = await createEncrypted(guest, await newMember(site), undefined, {
    visibility: "private",
  });
  expect(await member.tryShorten({ url: `${site.url}/${others.key}` })).toBeProblem(
    400,
    /only to a public/,
  );

  await guest.get(`/${key}%23k=${secret}`, { referer: `https://example.com${path}` });
  const kept = [
    await member.api("GET", ""),
    await guest.get(`/api/v1/pastes/${key}/stats`, member.auth),
  ];
  expect(kept.map(({ text }) => text).join() + site.log).not.toContain(secret);
});

test("forms that take a link send it without its key", async ({ site, guest, page }) => {
  const admin = await newMember(site, "admin");
  const { key, path, secret, deleteToken } = await createEncrypted(guest, admin);
  await signIn(page, admin);
  const sent = recordSent(page);
  async function enter(at: string, label: string): Promise<void> {
    await page.goto(at, { waitUntil: "networkidle" });
    await page
      .getByRole("main")
      .getByLabel(label)
      .first()
      .fill(site.url + path);
  }

  await enter("/mine", "Words to find");
  await expect(page).toHaveURL(new RegExp(`q=.*${key}$`));
  await enter("/admin/queue", "A paste's link or key");
  await button(page, "Look up").click();
  await expect(page.getByRole("heading", { name: key })).toBeVisible();
  await enter("/delete", "Link");
  await page.getByLabel("Delete token").fill(deleteToken);
  await button(page, "Delete for good").click();
  await expect(page.getByText("The link no longer works.")).toBeVisible();
  expect(await sent()).not.toContain(secret);
});
