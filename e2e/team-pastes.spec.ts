import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { liveCalls } from "./support/live";
import { sessionOf } from "./support/members";
import { newSlug, newTeam } from "./support/teams";
import { expect, test } from "./support/test";
import { asShell, bearer, uploadedPaste, withPassword } from "./support/visitor";

async function teamOfTwo(site) {
  const [author, mate] = await Promise.all([apiMember(site), apiMember(site)]);
  const team = await newTeam(site, newSlug(), [author, mate]);
  const share = (fields = {}) => author.create({ content: "runbook", team: team.slug, ...fields });
  return { author, mate, team, share };
}

const raw = (member, paste) => member.visitor.raw(paste, member.auth);
const remove = (member, { key }) =>
  member.visitor.send("DELETE", `/api/v1/pastes/${key}`, member.auth);

test("a paste goes to a team only when that is said without doubt", async ({ site, guest }) => {
  const { author, mate, team } = await teamOfTwo(site);
  const foreign = await newTeam(site);
  const upload = (query: string) =>
    author.visitor.send("POST", `/?${query}`, { ...asShell, ...author.auth }, "text");
  const create = (fields: object) =>
    author.visitor.tryCreate({ content: "x", ...fields }, author.auth);

  const paste = uploadedPaste(await upload(`team=${team.slug.toUpperCase()}`));
  expect((await mate.visitor.details(paste, mate.auth)).json).toMatchObject({
    visibility: "team",
    team: team.slug,
  });

  // As from a script whose variable is unset.
  expect(await upload("team=")).toHaveStatus(400);
  expect(await create({ visibility: "team" })).toBeProblem(400);
  expect(await create({ visibility: "public", team: team.slug })).toBeProblem(400);
  const [others, nobodys] = [await create({ team: foreign.slug }), await create({ team: "none" })];
  expect(others).toBeProblem(400);
  expect(others.json).toEqual(nobodys.json);
  expect(await guest.tryCreate({ content: "x", team: team.slug })).toBeProblem(401);
  expect(await author.edit(paste, { team: null })).toBeProblem(400);
  expect(await author.keys()).toEqual([paste.key]);
});

test("a teammate edits and tags, and only the author decides who reads it and for how long", async ({
  site,
}) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const paste = await share({ tags: ["ops"] });

  const asItStands = { visibility: "team", team: team.slug, max_views: null, password: null };
  const edited = await mate.edit(paste, { ...asItStands, content: "mended", add_tags: ["db"] });
  expect(edited.json).toMatchObject({ revision: 2, tags: ["ops", "db"], team: team.slug });
  expect(await raw(author, paste)).toServe("mended");

  for (const change of [
    { visibility: "public" },
    { visibility: "private" },
    { password: "mine" },
    { burn_after_reading: true },
    { ttl_seconds: 1 },
    { ttl_seconds: null },
  ]) {
    expect((await mate.edit(paste, change)).json, JSON.stringify(change)).toMatchObject({
      status: 403,
      code: "author_only",
    });
  }
  expect((await remove(mate, paste)).json).toMatchObject({ status: 403, code: "author_only" });

  expect((await author.edit(paste, { visibility: "private" })).json).toMatchObject({ team: null });
  expect(await raw(mate, paste)).toHaveStatus(404);
});

test("a team's list has every member's pastes, by words and tags, and is for its members alone", async ({
  site,
}) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const first = await share({ content: "restart the zookeeper", tags: ["ops"] });
  const second = await mate.create({ content: "rotate the certificate", team: team.slug });
  const own = await author.create({ content: "a zookeeper of my own", visibility: "private" });
  const list = `?team=${team.slug}`;

  expect(await mate.keys(list)).toEqual([second.key, first.key]);
  expect(await mate.keys(`${list}&tag=ops`)).toEqual([first.key]);
  expect(await mate.keys(`${list}&q=zookeeper`)).toEqual([first.key]);
  expect(await author.keys("?q=zookeeper")).toEqual([own.key, first.key]);
  expect(await author.keys("?visibility=private")).toEqual([own.key]);
  expect(await mate.visitor.get("/api/v1/pastes?team=no%00ne", mate.auth)).toBeProblem(404);
  expect(await author.keys("?visibility=team")).toEqual([first.key]);
  expect(await (await apiMember(site, "admin")).list(list)).toBeProblem(404);
});

test("a password and a limit on readings hold for teammates too", async ({ site }) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const locked = await share({ password: "pw" });
  const once = await share({ burn_after_reading: true });

  expect(await raw(mate, locked)).toHaveStatus(401);
  const browser = await sessionOf(mate.visitor, mate);
  expect(await mate.visitor.raw(locked, { ...browser, ...withPassword("pw") })).toServe("runbook");
  expect(await mate.visitor.raw(locked, withPassword("pw"))).toHaveStatus(404);
  expect(await mate.edit(locked, { title: "x" })).toBeProblem(404);
  expect(await mate.keys(`?team=${team.slug}&q=runbook`)).toEqual([]);
  expect(await author.keys(`?team=${team.slug}`)).toEqual([once.key, locked.key]);

  expect((await mate.visitor.reveal(once, mate.auth)).text).toContain("runbook");
  expect(await mate.visitor.reveal(once, mate.auth)).toBeProblem(410);
});

test("a team sees no revision from before the paste was shared with it", async ({ site }) => {
  const { author, mate, team } = await teamOfTwo(site);
  const paste = await author.create({ content: "with a secret", visibility: "private" });
  await author.edit(paste, { content: "without", team: team.slug });
  await author.edit(paste, { content: "later" });
  const revision = async (member, number: number) =>
    member.visitor.get(
      `/api/editor/${paste.key}/${number}/0`,
      await sessionOf(member.visitor, member),
    );

  expect((await revision(author, 1)).text).toBe("with a secret");
  expect(await revision(mate, 1)).toHaveStatus(404);
  expect((await revision(mate, 2)).text).toBe("without");
  const browser = await sessionOf(mate.visitor, mate);
  const history = await mate.visitor.get(`/edit/${paste.key}/history?revision=2`, browser);
  expect(history.text).toContain("without");
  expect(history.text).not.toContain("secret");
});

test("whoever leaves loses even what they wrote, which the team then keeps", async ({
  site,
  guest,
}) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const [paste, live] = [await share(), await share({ live: true })];
  expect(await liveCalls(guest, live).append(7, " 1")).toHaveStatus(200);
  expect((await liveCalls(guest, live).append(9, " 2", mate.auth)).json.code).toBe("author_only");

  await team.remove(author);

  expect(await raw(author, paste)).toHaveStatus(404);
  expect(await author.edit(paste, { visibility: "private" })).toBeProblem(404);
  expect(await author.keys()).toEqual([]);
  expect((await author.visitor.get("/api/v1/account/export", author.auth)).text).not.toContain(
    paste.key,
  );
  expect(await guest.delete(paste)).toBeProblem(404);
  expect(await liveCalls(guest, live).append(9, " 2")).toBeProblem(404);
  expect(await mate.edit(paste, { ttl_seconds: null })).toHaveStatus(200);
  expect(await mate.edit(paste, { visibility: "public" })).toBeProblem(403);
  expect(await remove(mate, live)).toHaveStatus(204);

  await team.add(author);
  expect(await author.keys()).toEqual([paste.key]);
});

test("a team's pastes outlive their author's account", async ({ site, guest }) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const paste = await share();
  const own = await author.create();

  expect(await adminApi(site)("DELETE", `/users/${author.email}`)).toHaveStatus(204);

  expect(await guest.raw(own)).toHaveStatus(404);
  expect(await guest.raw(paste)).toHaveStatus(404);
  expect(await guest.delete(paste)).toBeProblem(404);
  expect(await mate.edit(paste, { content: "carried on" })).toHaveStatus(200);
  expect(await mate.keys(`?team=${team.slug}&q=carried`)).toEqual([paste.key]);
  expect(await remove(mate, paste)).toHaveStatus(204);
});

test("a team that is removed gives its pastes back, and a namesake inherits none", async ({
  site,
}) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const leavers = await mate.create({ content: "left behind", team: team.slug });
  await team.remove(mate);
  const kept = await share();

  // Creates that race with the removal end as private pastes, or are refused.
  const racing = Array.from({ length: 10 }, () =>
    author.visitor.tryCreate({ content: "racing", team: team.slug }, author.auth),
  );
  await team.disband();
  const made = (await Promise.all(racing)).filter(({ status }) => status === 201);
  await newTeam(site, team.slug, [mate]);

  expect((await author.keys("?visibility=private")).toSorted()).toEqual(
    [kept.key, ...made.map(({ json }) => json.paste_id)].toSorted(),
  );
  expect(await author.keys("?q=runbook")).toEqual([kept.key]);
  expect(await mate.keys(`?team=${team.slug}`)).toEqual([]);
  expect(await raw(mate, leavers)).toHaveStatus(404);
});

test("a paste for members exists only where not just anyone can join, and is moderated", async ({
  site: open,
  startSite,
}) => {
  const anyone = await apiMember(open);
  const forMembers = { content: "staff news", visibility: "members" };
  expect(await anyone.visitor.tryCreate(forMembers, anyone.auth)).toBeProblem(400);

  const site = await startSite({ SIGN_UP: "off" });
  const { author, mate, share } = await teamOfTwo(site);
  const [paste, teams] = [await author.create(forMembers), await share()];
  const report = ({ key }, headers) =>
    mate.visitor.send("POST", `/api/v1/pastes/${key}/reports`, headers, '{"reason":"spam"}');

  expect(await raw(mate, paste)).toServe("staff news");
  expect(await mate.edit(paste, { title: "x" })).toBeProblem(404);
  expect(await report(paste, {})).toBeProblem(404);
  expect(await report(teams, bearer(mate.token))).toBeProblem(404);
  expect((await report(paste, mate.auth)).status).toBeLessThan(300);
  expect((await adminApi(site)("GET", "/queue")).json.items).toMatchObject([
    { paste_id: paste.key },
  ]);
  expect(await adminApi(site)("POST", `/pastes/${teams.key}/takedown`)).toBeProblem(404);

  await site.stop();
  const opened = await startSite({}, site.storage);
  expect(await opened.visitor().raw(paste, mate.auth)).toHaveStatus(404);
  expect(await opened.visitor().raw(paste, author.auth)).toServe("staff news");
});

test("a team that is left with a paste cannot lock itself out, nor write or see past a password", async ({
  site,
}) => {
  const { author, mate, team, share } = await teamOfTwo(site);
  const paste = await share();
  const live = await share({ live: true, title: "Salaries", password: "pw" });
  await team.remove(author);

  for (const gate of [{ password: "mine" }, { burn_after_reading: true }])
    expect(await mate.edit(paste, gate)).toBeProblem(403);
  expect(await mate.keys(`?team=${team.slug}`)).toEqual([paste.key]);

  const calls = liveCalls(mate.visitor, live);
  // An append says whether its bytes are the paste's, and a finish answers with the details.
  expect(await calls.append(0, "run", mate.auth)).toBeProblem(403);
  expect(await calls.finish({}, mate.auth)).toBeProblem(403);
  expect(await remove(mate, live)).toHaveStatus(204);
});
