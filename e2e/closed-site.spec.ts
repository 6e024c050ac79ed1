import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { publicAddress } from "./support/account-pages";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { expectFailure, Shell, test } from "./support/client";
import { startHosted } from "./support/hosted";
import { linker, TARGET } from "./support/linker";
import { liveCalls } from "./support/live";
import { newEmail, sessionOf, signIn, submitSignIn } from "./support/members";
import { line, reader } from "./support/pages";
import { CONTINUE, type Provider, proving, startProvider } from "./support/provider";
import { unusedKey } from "./support/samples";
import { Site } from "./support/site";
import { createPreparedStorage } from "./support/storage/storage";
import { expect } from "./support/test";
import { asShell, bearer } from "./support/visitor";

// The table in access/ tries every route. These are the ways in which people meet a closed site.

const CLOSED = { READERS: "members", SIGN_UP_DOMAINS: "example.com" };
const LINES = Array.from({ length: 300 }, (_, n) => `line ${n + 1}\n`).join("");

let provider: Provider;
let closed: Site;

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  provider = await startProvider();
  const settings = { ...CLOSED, ...(await publicAddress()), ...provider.settings };
  closed = new Site(await createPreparedStorage(), settings);
  await closed.start();
});
test.afterAll(async () => {
  await closed.stop("SIGKILL");
  await Promise.all([closed.storage.remove(), provider.stop()]);
});

async function expectAtLine(page: Page, link: string): Promise<void> {
  await expect(page).toHaveURL(link);
  await expect(line(page, 200)).toBeInViewport();
}

test("a link leads through signing in, and back to its query and its line", async ({ browser }) => {
  const member = await apiMember(closed);
  const { key } = await member.create({ content: LINES });
  const link = `${closed.url}/${key}.txt?view=source#L200`;
  provider.person = proving(newEmail());
  const byPassword = (page: Page) => submitSignIn(page, member);
  const byProvider = (page: Page) => page.getByRole("button", { name: CONTINUE }).click();
  async function byWayOfSignUp(page: Page) {
    await page.getByRole("link", { name: "Create an account" }).click();
    await expect(page).toHaveURL(/sign-up.*L200$/);
    await byProvider(page);
  }

  for (const [javaScriptEnabled, enter] of [
    [true, byPassword],
    [false, byPassword],
    [true, byProvider],
    [true, byWayOfSignUp],
  ] as const) {
    await using context = await browser.newContext({ javaScriptEnabled });
    const page = await context.newPage();
    await page.goto(link);
    await expect(page.getByText("This site is for its members alone.")).toBeVisible();
    if (javaScriptEnabled)
      await page.locator('[name="next"][value$="#L200"]').first().waitFor({ state: "attached" });
    await enter(page);
    await expectAtLine(page, link);
  }
});

test("signing in leads back to raw text and to a short link too", async ({ page, listen }) => {
  const member = await linker(closed);
  const { key } = await member.create({ content: LINES });
  const target = await listen((_, response) => response.end("Arrived"));
  const code = await member.shorten({ url: target.url });

  for (const [path, end] of [
    [`/raw/${key}?tail=1`, `${closed.url}/raw/${key}?tail=1`],
    [`/s/${code}`, new URL(target.url).href],
    [`/s/${await member.shorten({ url: `${closed.url}/about` })}`, `${closed.url}/about`],
  ]) {
    await page.context().clearCookies();
    await page.goto(`${closed.url}${path}#top`);
    // Once the field has the fragment, it is a script that sends the form.
    await page.locator('[name="next"][value$="#top"]').first().waitFor({ state: "attached" });
    await submitSignIn(page, member);
    await expect(page).toHaveURL(`${end}#top`);
  }
});

test("on an open site, a link for members offers to sign in, and comes back", async ({
  startSite,
  page,
}) => {
  const site = await startSite({ SIGN_UP: "off" });
  const [author, colleague] = [await apiMember(site), await apiMember(site)];
  const { key } = await author.create({ content: LINES, visibility: "members" });
  const link = `${site.url}/${key}?view=source#L200`;

  await page.goto(link);
  await expect(page.getByText("only for members or a team")).toBeVisible();
  const offer = page.getByRole("link", { name: "Sign in and come back" });
  await expect(offer).toHaveAttribute("href", /L200$/);
  await offer.click();
  await submitSignIn(page, colleague);

  await expectAtLine(page, link);
});

test("members keep Recent, its feed, embeds and short links, and no cache does", async () => {
  const member = await linker(closed);
  const { key } = await member.create({ content: "text", title: "Ours", visibility: "public" });
  const code = await member.shorten();
  const { visitor } = member;
  const session = await sessionOf(visitor, member);
  await expect.poll(async () => (await visitor.get("/recent", session)).text).toContain(key);

  for (const credential of [session, member.auth]) {
    for (const path of ["/recent", "/recent/feed", `/${key}`, `/embed/${key}`, `/s/${code}`]) {
      const { text, headers } = await visitor.get(path, credential);
      expect(headers.location ?? text, path).toContain(path.includes("/s/") ? TARGET : "Ours");
      expect(headers["cache-control"], path).toContain("no-store");
      expect(headers["x-robots-tag"], path).toBe("noindex");
      const stranger = await visitor.get(path, { "user-agent": "Slackbot", accept: "*/*" });
      expect(stranger, path).toBeErrorLine(401, /Authorization: Bearer/);
    }
  }
  expect((await visitor.get("/")).headers["x-robots-tag"]).toBe("noindex");
  await visitor.get("/icon.svg");
  expect((await visitor.get("/icon.svg")).headers["x-cache"]).toBe("HIT");
});

test("an embed on a page of the same domain is for whoever is signed in", async ({
  page,
  listen,
}) => {
  const member = await apiMember(closed);
  const { key } = await member.create({ content: "framed text" });
  const html = `<iframe src="${closed.url}/embed/${key}"></iframe>`;
  const wiki = await listen((_, response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  const frame = page.frameLocator("iframe");

  await page.goto(wiki.url);
  await expect(frame.getByRole("heading", { name: "For members only" })).toBeVisible();
  await expect(frame.getByRole("link", { name: "Open in a new tab" })).toHaveAttribute(
    "href",
    `/${key}`,
  );

  await signIn(page, member, closed);
  await page.reload();
  await expect(frame.getByText("framed text")).toBeVisible();
});

test("a delete token writes, finishes and deletes its paste, and reads nothing", async () => {
  const member = await apiMember(closed);
  const paste = await member.create({ live: true, password: "secret" });
  const writer = closed.visitor();
  const { append, finish, follow } = liveCalls(writer, paste);
  const colleague = await apiMember(closed);

  expect(await append(0, "one")).toHaveStatus(200);
  const watched = await follow(0, { ...colleague.auth, "x-password": "secret" });
  expect(watched).toServe("one");
  expect(await follow(0, { ...asShell, "x-pass": watched.headers["x-pass"] })).toBeErrorLine(
    401,
    /members/,
  );
  expect(await follow(0, bearer(paste.deleteToken))).toHaveStatus(401);
  expect(await finish()).toHaveStatus(200);
  expect(await writer.details(paste, bearer(paste.deleteToken))).toBeProblem(401, /members/);
  expect(await writer.delete(paste)).toHaveStatus(204);
  expect(await append(3, "two")).toBeProblem(401, /or the paste is gone/);
  expect(await writer.tryUpload("a guest's")).toBeErrorLine(401, /Only members can paste/);
});

test("the client says how to log in, and reads with its token", async () => {
  const member = await linker(closed);
  const { key } = await member.create({ content: "one\ntwo\n", password: "secret" });
  const code = await member.shorten();
  const shell = new Shell(closed.url);

  for (const line of [`offcut get ${key}`, "echo text | offcut"])
    expectFailure(await shell.run(line), 4, `Run offcut login ${closed.url}`);
  expectFailure(await shell.run(`offcut get s/${code}`), 4, "members alone");
  Object.assign(shell.env, {
    OFFCUT_TOKEN: (await apiMember(closed)).token,
    OFFCUT_PASSWORD: "secret",
  });
  expect(await shell.output(`offcut get ${key}`)).toBe("one\ntwo");
  expect(await shell.output(`offcut get ${key} --tail 1`)).toBe("two");
  expect(await shell.output(`offcut get s/${code}`)).toBe(TARGET);
  rmSync(shell.home, { recursive: true });
});

test("a session that ends under an open page is explained", async ({ page }) => {
  const [author, member] = [await apiMember(closed), await apiMember(closed)];
  const live = await author.create({ live: true, content: "one\n" });
  const long = await author.create({ content: LINES.repeat(100) });
  const locked = await author.create({ content: "behind the gate", password: "secret" });
  const context = page.context();
  const { error, password, unlock } = reader(page);

  await signIn(page, member, closed);
  await page.goto(`${closed.url}/${live.key}`);
  await liveCalls(author.visitor, live).append(4, "two\n");
  await expect(line(page, 2)).toContainText("two");
  await context.clearCookies();
  await expect(error).toContainText("no longer signed in");

  await signIn(page, member, closed);
  await page.goto(`${closed.url}/${locked.key}`);
  await password.fill("secret");
  await context.clearCookies();
  await unlock.click();
  await expect(error).toContainText("no longer signed in");

  await signIn(page, member, closed);
  await page.route(
    "**/raw/**",
    (route) =>
      context
        .clearCookies()
        .then(() => route.abort())
        .then(() => {}),
    { times: 1 },
  );
  await page.goto(`${closed.url}/${long.key}#L29000`);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(error).toContainText("no longer signed in. Sign in in a new tab");
  await signIn(page, member, closed);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(error).toBeHidden();
});

test("colleagues at one address each count as a reporter, and outlast a ban of it", async () => {
  const office = closed.visitor();
  const [author, ...colleagues] = await Promise.all([1, 2, 3, 4].map(() => apiMember(closed)));
  const { paste_id: key } = (await office.tryCreate({ content: "a leak" }, author.auth)).json;
  expect(
    await adminApi(closed)("POST", `/pastes/${key}/ban-address`, { delete_pastes: false }),
  ).toHaveStatus(200);

  for (const { auth } of colleagues) {
    expect(await office.tryCreate({ content: "work" }, auth)).toHaveStatus(201);
    const sent = office.send("POST", `/api/v1/pastes/${key}/reports`, auth, '{"reason":"spam"}');
    expect(await sent).toHaveStatus(202);
  }

  expect(await office.raw({ key }, colleagues[0].auth)).toHaveStatus(451);
});

test("it is as closed under plain `next start`", async ({ newStorage }) => {
  const { settings } = await newStorage();
  using site = await startHosted(".", { ...settings, ...CLOSED });
  const member = await linker(site);
  const { key } = await member.create({ content: "for staff", visibility: "public" });
  const code = await member.shorten();
  const { visitor } = member;

  const paths = [key, unusedKey()].flatMap((each) => [
    `/${each}?view=source`,
    `/raw/${each}?offset=0`,
    `/dl/${each}`,
  ]);
  for (const path of [...paths, `/s/${code}`, "/recent", "/recent/feed"]) {
    const { status, headers } = await visitor.get(path);
    expect([status, headers.location]).toEqual([303, `/sign-in?next=${encodeURIComponent(path)}`]);
    expect(await visitor.get(path, asShell), path).toBeErrorLine(401, /Bearer/);
  }
  const read = await visitor.get(`/${key}`, member.auth);
  expect(read.text).toContain("for staff");
  expect(read.headers["cache-control"]).toContain("no-store");
});

test("the log warns of a closed site that anyone can join", async ({ startSite }) => {
  const site = await startSite({ READERS: "members" });
  await expect.poll(() => site.log).toContain("READERS=members keeps nobody out");
  expect(closed.log).not.toContain("keeps nobody out");
});
