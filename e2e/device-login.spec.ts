import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectNoAxeViolations } from "./support/accessibility";
import { account, publicAddress, tokenWorks } from "./support/account-pages";
import { adminApi } from "./support/admin";
import { expectFailure, type Shell, test } from "./support/client";
import { expect } from "./support/expect";
import { newEmail, newMember, sessionOf, signIn, submitSignIn } from "./support/members";
import { formOf } from "./support/form";
import { CONTINUE, proving, startProvider } from "./support/provider";
import { onServices } from "./support/storage/storage";
import { bearer, type Visitor } from "./support/visitor";

/** Starts the real client, whose "browser" notes the link that it is given. */
async function beginLogin(shell: Shell, flags = "") {
  const opened = join(shell.home, `opened${flags.length}`);
  shell.write(
    "browser",
    `#!/bin/sh\necho "$1" > "${opened}.new" && mv "${opened}.new" "${opened}"\n`,
  );
  shell.env.BROWSER = join(shell.home, "browser");
  chmodSync(shell.env.BROWSER, 0o755);
  const outcome = shell.run(`offcut login ${flags}`);
  await expect.poll(() => existsSync(opened), { timeout: 15_000 }).toBe(true);
  return { outcome, link: new URL(readFileSync(opened, "utf8")) };
}

const savedToken = ({ config, env }: Shell): string =>
  readFileSync(join(config, "tokens", encodeURIComponent(env.OFFCUT_URL)), "utf8").trim();

const post = (visitor: Visitor, path: string, body: object, headers = {}) =>
  visitor.send("POST", `/api/v1/login${path}`, headers, JSON.stringify(body));

async function ask(visitor: Visitor, fields = {}) {
  const { json } = await post(visitor, "", { name: "A program", ...fields });
  return {
    code: json.user_code as string,
    page: `/device?code=${json.user_code}`,
    collect: (from = visitor) => post(from, "/token", { device_code: json.device_code }),
  };
}

test("offcut login is approved in the browser, through sign-in; the next replaces it, and logout revokes it", async ({
  site,
  shell,
  page,
}) => {
  const member = await newMember(site);
  const me = account(page, site);
  const first = await beginLogin(shell);
  const code = first.link.searchParams.get("code");
  await page.goto(first.link.href);
  await submitSignIn(page, member);

  for (const words of [code, "offcut on ", "The same network address", "If someone sent you"])
    await expect(page.getByRole("main")).toContainText(words);
  await expectNoAxeViolations(page);
  await page.getByLabel("Scope").selectOption("Read only");
  await me.press("Approve");
  await expect(page.getByRole("heading", { name: "Login approved" })).toBeVisible();

  const { status, stderr } = await first.outcome;
  const narrow = savedToken(shell);
  expect(status).toBe(0);
  expect(stderr).toContain(first.link.href);
  expect(stderr).toContain(`as ${member.email}, with the scope "Read only"`);
  expectFailure(await shell.run("echo text | offcut"), 4, '"Read only"');
  for (const secret of [narrow, code]) expect(site.log).not.toContain(secret);

  const second = await beginLogin(shell, "--scope all");
  await page.goto(second.link.href);
  await me.press("Approve");
  expect((await second.outcome).status).toBe(0);
  const full = savedToken(shell);
  expect([await tokenWorks(site, narrow), await tokenWorks(site, full)]).toEqual([false, true]);

  expect((await shell.run("offcut logout")).stderr).toContain("The token is revoked.");
  expect(await tokenWorks(site, full)).toBe(false);
  expect(
    await site.visitor().send("DELETE", "/api/v1/login/token", bearer(member.token)),
  ).toBeProblem(403);
});

test("a code can be typed loosely, and a login denied", async ({ site, shell, page }) => {
  await signIn(page, await newMember(site));
  const me = account(page, site);
  const { link, outcome } = await beginLogin(shell, "--scope create");
  await me.open("/device");
  await me.fill("Code", "bbbb bbbb");
  await me.press("Continue");
  await expect(me.error).toContainText("No login is waiting");
  await expect(page.getByLabel("Code")).toHaveValue("bbbb bbbb");

  await me.fill("Code", ` ${link.searchParams.get("code").toLowerCase().replace("-", " ")}`);
  await me.press("Continue");
  await expect(page.getByRole("main")).toContainText("Create only");
  await me.press("Deny");

  await expect(page.getByRole("heading", { name: "Login denied" })).toBeVisible();
  expect(await outcome).toMatchObject({ status: 4, stderr: expect.stringContaining("denied") });
  expect(existsSync(join(shell.config, "tokens"))).toBe(false);
});

test("a closed site without passwords approves a login through its provider", async ({
  startSite,
  shell,
  page,
}) => {
  const provider = await startProvider();
  const closed = { READERS: "members", PASSWORDS: "off", SIGN_UP_DOMAINS: "example.com" };
  const site = await startSite({ ...(await publicAddress()), ...provider.settings, ...closed });
  const me = account(page, site);
  shell.env.OFFCUT_URL = site.url;
  provider.person = proving(newEmail());

  const { link, outcome } = await beginLogin(shell);
  await page.goto(link.href);
  await me.press(CONTINUE);
  await expect(page.getByRole("main")).toContainText("A different network address");
  await me.press("Approve");

  expect((await outcome).status).toBe(0);
  expect(await shell.output("offcut get $(echo inside | offcut)")).toBe("inside");
  await provider.stop();
});

test("many clicks make one token, no wider than was asked, and any server gives it again @services", async ({
  site: shared,
  startSite,
}) => {
  const site = onServices ? await startSite() : shared;
  const second = onServices ? await startSite({}, site.storage) : site;
  const visitor = site.visitor();
  const session = await sessionOf(visitor, await newMember(site));
  const { page, collect } = await ask(visitor, { name: "<b>twice</b>\n", scope: "create" });
  const send = await formOf(visitor, page, "Approve", session);
  expect(await collect(), "looking approves nothing").toHaveStatus(202);

  await Promise.all([1, 2, 3].map(() => send({ scope: "all" })));
  await send({ state: "denied" });

  const granted = await collect();
  expect(granted.json.scope).toBe("create");
  expect((await collect(second.visitor())).json).toEqual(granted.json);
  const { text } = await visitor.get("/account", session);
  expect(text.match(/>&lt;b&gt;twice&lt;\/b&gt;</g)).toHaveLength(1);
  const stranger = await sessionOf(visitor, await newMember(site));
  expect((await visitor.get(page, stranger)).text).toContain("No login is waiting");
});

test("a reset or a disabling after the approval wins", async ({ site, guest }) => {
  const admin = adminApi(site);
  const disable = (email: string) => admin("PATCH", `/users/${email}`, { disabled: true });
  async function reset(email: string) {
    const { json } = await admin("POST", `/users/${email}/reset-link`);
    const send = await formOf(guest, new URL(json.link).pathname, "Save and sign in");
    await send({ email, password: "a new password" });
  }

  for (const intervene of [disable, reset]) {
    const member = await newMember(site);
    const session = await sessionOf(guest, member);
    const [early, late] = [await ask(guest), await ask(guest)];
    const approveLate = await formOf(guest, late.page, "Approve", session);
    await (
      await formOf(guest, early.page, "Approve", session)
    )();

    await intervene(member.email);
    await approveLate();

    expect((await early.collect()).json.code).toBe("login_denied");
    expect(await late.collect()).toHaveStatus(202);
  }
});

test("a guesser is stopped, and stops nobody else at the address @limit", async ({
  site,
  guest,
}) => {
  const [guesser, colleague] = [
    await sessionOf(guest, await newMember(site)),
    await sessionOf(guest, await newMember(site)),
  ];
  const { page } = await ask(guest);
  for (const letter of "BCDFGHJKLM") await guest.get(`/device?code=${letter.repeat(8)}`, guesser);

  expect((await guest.get(page, guesser)).text).toContain("10 wrong codes");
  expect((await guest.get(page, colleague)).text).toContain("Approve this login?");
  const foreign = { origin: "https://elsewhere.example" };
  expect(await post(guest, "", { name: "A page" }, foreign)).toBeProblem(403);
});

test("before a stand-in for 0.1.0, offcut login asks for a token", async ({ shell, listen }) => {
  const old = await listen(({ method }, response) => {
    const problem = { code: "no_such_route", detail: "There is nothing at this address." };
    if (method === "POST") response.writeHead(404).end(JSON.stringify(problem));
    else response.end(JSON.stringify({ items: [], next_cursor: null }));
  });
  shell.env.OFFCUT_URL = old.url;

  expectFailure(await shell.run("offcut login --scope read"), 3, "too old");
  expect((await shell.onTerminal("offcut login", ["API token", "typed\r"])).status).toBe(0);
  expect(savedToken(shell)).toBe("typed");
});
