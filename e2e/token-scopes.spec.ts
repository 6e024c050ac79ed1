import { randomUUID } from "node:crypto";
import { account } from "./support/account-pages";
import { apiMember } from "./support/api-member";
import { expectFailure, test } from "./support/client";
import { expect } from "./support/expect";
import { liveCalls } from "./support/live";
import { newMember, scopedToken, signIn } from "./support/members";
import { newTeam } from "./support/teams";
import { asShell, bearer, keyOf, type Paste, type Visitor } from "./support/visitor";

/** These heed no member's token, or take its holder for a guest. */
const TOKENLESS = /^\/s\/|\/login|\/cdn-logs|\/openapi\.json/;

/** The documented operations that do not refuse the token for its scope. */
async function allowedTo(token: string, visitor: Visitor, { key }: Paste): Promise<string[]> {
  const { paths } = (await visitor.get("/api/v1/openapi.json")).json;
  const allowed = [];
  for (const [path, item] of Object.entries(paths).filter(([each]) => !TOKENLESS.test(each))) {
    for (const method of Object.keys(item).map((each) => each.toUpperCase())) {
      const headers = { ...asShell, ...bearer(token) };
      const reply = await visitor.send(method, path.replace(/{\w+}/g, key), headers);
      if (reply.headers["x-token-scope"]) expect(reply).toHaveStatus(403);
      else allowed.push(`${method} ${path}`);
    }
  }
  return allowed;
}

const pastebin = (visitor: Visitor, script: string, fields: Record<string, string>) =>
  visitor.send(
    "POST",
    `/api/api_${script}.php`,
    { ...asShell, "content-type": "application/x-www-form-urlencoded" },
    new URLSearchParams({ api_dev_key: "any", ...fields }).toString(),
  );

test("the account page makes a token of each scope, and lists it", async ({ site, page }) => {
  await signIn(page, await newMember(site));
  const me = account(page, site);
  await me.open("/account");
  await expect(me.row("Made by an admin")).toContainText("Everything");
  await me.fill("Token name", "CI");
  await page.getByLabel("Scope").selectOption("Create only");
  await me.press("Create token");

  await expect(me.row("CI")).toContainText("Create only");
  const token = await page.getByRole("status", { name: "New token" }).innerText();
  const refusal = await site.visitor().get("/api/v1/pastes", bearer(token));
  expect(refusal).toBeProblem(403);
  expect(refusal.json).toMatchObject({
    code: "out_of_scope",
    detail: expect.stringContaining("Create only"),
  });
});

test("a create-only token pastes by every way in, and can do nothing else, even an admin's", async ({
  site,
  guest,
}) => {
  const admin = await apiMember(site, "admin");
  const token = await scopedToken(site, admin, "create");
  const auth = { ...asShell, ...bearer(token) };
  const secret = await admin.create({ content: "secret", visibility: "private" });

  expect((await allowedTo(token, guest, secret)).toSorted()).toEqual([
    "POST /",
    "POST /api/v1/pastes",
    "PUT /{name}",
  ]);
  const large = "more than a guest may send\n".repeat(30_000);
  const made = [
    (await guest.tryCreate({ content: large, visibility: "private" }, auth)).json.paste_id,
    keyOf((await guest.send("PUT", "/a.txt", auth, large)).text),
    (await guest.send("POST", "/documents", auth, large)).json.key,
    keyOf(
      (
        await pastebin(guest, "post", {
          api_option: "paste",
          api_paste_code: large,
          api_user_key: token,
        })
      ).text,
    ),
  ];
  expect((await admin.keys()).toSorted()).toEqual([secret.key, ...made].toSorted());

  for (const [script, api_option] of [
    ["post", "list"],
    ["post", "userdetails"],
    ["post", "delete"],
    ["raw", "show_paste"],
  ]) {
    const fields = { api_option, api_user_key: token, api_paste_key: secret.key };
    expect(await pastebin(guest, script, fields), api_option).toHaveStatus(403);
  }
  const [real, missing] = await Promise.all(
    [secret, { key: "Zz12345678" }].map((paste) => guest.details(paste, auth)),
  );
  expect(real.text).toBe(missing.text);
});

test("a create-only token writes to its own live paste alone, and replays only its own creates @services", async ({
  site,
  guest,
}) => {
  const member = await apiMember(site);
  const own = bearer(await scopedToken(site, member, "create"));
  const other = bearer(await scopedToken(site, member, "create"));
  const once = { "idempotency-key": randomUUID() };
  const start = async (auth: object) => {
    const { json } = await guest.tryCreate({ live: true }, { ...auth, ...once });
    return { key: json.paste_id, deleteToken: json.delete_token };
  };
  const [members, others, mine] = [await start(member.auth), await start(other), await start(own)];
  expect(new Set([members.key, others.key, mine.key]).size).toBe(3);
  expect(await start(own)).toEqual(mine);

  for (const paste of [members, others, { ...mine, key: "Zz12345678" }]) {
    expect(await liveCalls(guest, paste).append(0, "no", own)).toBeProblem(403);
    expect(await liveCalls(guest, paste).finish({}, own)).toBeProblem(403);
  }
  const { append, finish } = liveCalls(guest, mine);
  expect(await append(0, "built\n", own)).toHaveStatus(200);
  expect(await finish({ exit_code: 0 }, own)).toHaveStatus(200);
  expect(await finish({ exit_code: 0 }, own), "sent again").toHaveStatus(200);
  expect(await guest.raw(mine)).toServe("built\n");

  const asOwner = { ...member.auth, "content-type": "application/json" };
  await guest.send("PATCH", `/api/v1/pastes/${mine.key}`, asOwner, '{"title": "A later title"}');
  expect(await finish({ exit_code: 0 }, own), "after an edit").toBeProblem(403);
});

test("a read-only token reads, and changes nothing, not even a paste's readings", async ({
  site,
  guest,
}) => {
  const admin = await apiMember(site, "admin");
  const token = await scopedToken(site, admin, "read");
  const auth = { ...asShell, ...bearer(token) };
  const own = await admin.create({ content: "mine", visibility: "private", max_views: 1 });
  const burns = await guest.create({ content: "once", burn_after_reading: true });

  const allowed = await allowedTo(token, guest, own);
  expect(allowed.filter((each) => !each.startsWith("GET") || each.includes("/admin/"))).toEqual([
    "POST /api/v1/pastes/{key}/reveal",
  ]);
  expect(allowed).toEqual(
    expect.arrayContaining(
      ["pastes", "pastes/{key}/stats", "links", "teams", "account/export"].map(
        (path) => `GET /api/v1/${path}`,
      ),
    ),
  );
  expect(await guest.raw(own, auth)).toServe("mine");
  const removal = { api_option: "delete", api_user_key: token, api_paste_key: own.key };
  expect(await pastebin(guest, "post", removal)).toHaveStatus(403);

  expect(await guest.reveal(burns, auth)).toBeProblem(403);
  expect(await guest.raw(burns, auth)).toHaveStatus(403);
  expect(await guest.raw(burns, asShell)).toServe("once");
});

test("the client works with a create-only token, and still reads what anyone may", async ({
  site,
  shell,
}) => {
  const member = await apiMember(site);
  const secret = await member.create({ content: "secret", visibility: "private" });
  const token = await scopedToken(site, member, "create");
  expect((await shell.run("offcut login", token)).status).toBe(0);

  const link = await shell.output("echo piped | offcut");
  expect(await shell.output(`offcut get ${link}`)).toBe("piped");
  const live = await shell.run("echo streamed | offcut --live");
  expect((await shell.run(`offcut get --follow ${live.stdout.trim()}`)).stdout).toBe("streamed\n");
  const ran = await shell.run("offcut run --visibility private -- sh -c 'echo ran; exit 3'");
  expect(ran).toMatchObject({ status: 3, stdout: "ran\n" });
  const [newest] = (await member.list()).json.items;
  expect(newest).toMatchObject({ live: false, exit_code: 3, size: 4 });

  expectFailure(await shell.run("offcut ls"), 4, '"Create only"');
  expectFailure(await shell.run(`offcut get ${secret.key}`), 5, "create-only token");
});

test("on a closed site, the client sends its token with every read, and with a password", async ({
  startSite,
  shell,
}) => {
  const site = await startSite({ READERS: "members", SIGN_UP: "off" });
  const [author, reader] = [await apiMember(site), await apiMember(site)];
  shell.env.OFFCUT_URL = site.url;
  await newTeam(site, "ops", [author, reader]);

  shell.env.OFFCUT_TOKEN = await scopedToken(site, author, "create");
  const ofTeam = (await shell.run("echo ours | offcut --live --team ops")).stdout.trim();
  expectFailure(await shell.run(`offcut get ${ofTeam}`), 4, '"Create only"');

  shell.env.OFFCUT_TOKEN = await scopedToken(site, reader, "read");
  expect(await shell.output(`offcut get ${ofTeam}`)).toBe("ours");
  for (const password of ["pässwörd 密", " spaced\t"]) {
    const { key } = await author.create({ content: "locked\n", password });
    shell.env.OFFCUT_PASSWORD = password;
    for (const flag of ["", "--tail 1", "--follow"])
      expect((await shell.run(`offcut get ${key} ${flag}`)).stdout, flag).toBe("locked\n");
  }
  const url = "https://example.com/wiki";
  const link = await author.visitor.send("POST", "/api/v1/links", author.auth, `{"url":"${url}"}`);
  expect(await shell.output(`offcut get ${link.json.short_url}`)).toBe(url);
});
