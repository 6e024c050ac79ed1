import { randomUUID } from "node:crypto";
import { caseOf } from "./support/abuse";
import { adminApi, adminCommand } from "./support/admin";
import { linkBecomes, linker, newAlias, TARGET } from "./support/linker";
import { SafeBrowsing } from "./support/safe-browsing";
import { CRON_SECRET, expect, test } from "./support/test";
import { asShell, bearer } from "./support/visitor";

test("a blocked domain hides a link, also one that was clean", async ({ site, guest }) => {
  const owner = await linker(site);
  const domain = `${randomUUID()}.example`;
  const earlier = await owner.shorten({ url: `https://www.${domain}/` });
  const moved = await owner.shorten();
  expect(await guest.get("/api/cron/scan", bearer(CRON_SECRET))).toHaveStatus(200);
  expect(await guest.get(`/s/${earlier}`)).toHaveStatus(302);

  await adminApi(site)("POST", "/blocklist", { kind: "domain", value: domain });
  const later = await owner.shorten({ url: `https://${domain.toUpperCase()}./it's|here.` });
  await owner.api("PATCH", `/${moved}`, { url: `https://${domain}/` });

  for (const code of [later, moved, earlier]) await linkBecomes(site, code, 451);
  for (const path of [later, `${later}+`]) {
    expect(await guest.get(`/s/${path}`, asShell)).toBeErrorLine(451, /switched off/);
    expect((await guest.get(`/s/${path}`)).text).not.toContain(domain);
  }
  await owner.api("PATCH", `/${moved}`, { url: TARGET });
  await linkBecomes(site, moved, 302);
});

test("Safe Browsing is asked about the whole target, and again later @services", async ({
  startSite,
}) => {
  const google = await SafeBrowsing.start();
  google.cacheSeconds = 0;
  try {
    const site = await startSite({ ...google.settings, CRON_SECRET });
    const owner = await linker(site);
    const clean = await owner.shorten();
    await expect.poll(() => google.asked.length).toBe(1);
    const turning = await owner.shorten({ url: "https://turns.example/" });
    await expect.poll(() => google.asked.length).toBe(2);
    expect(await site.visitor().get(`/s/${turning}+`)).toHaveStatus(200);

    const listed: string[] = [];
    for (const path of ["plain", "it's", "a|b", "stop.", "(a)", "a?b=`c\\d`"]) {
      google.list(`bad.example/${path}`);
      listed.push(await owner.shorten({ url: `https://bad.example/${path}` }));
    }
    google.list("turns.example/");
    // Any new entry makes a check due, as ten minutes would.
    await adminApi(site)("POST", "/blocklist", { kind: "word", value: "unrelated" });

    for (const code of [...listed, turning]) await linkBecomes(site, code, 451);
    expect((await owner.api("GET", `/${turning}`)).json.hidden_reason).toContain(
      "provided by Google",
    );
    expect(await site.visitor().get(`/s/${clean}`)).toHaveStatus(302);
  } finally {
    await google.close();
  }
});

test("three reports hide a link, until its owner's appeal is granted @services", async ({
  site,
  guest,
}) => {
  const owner = await linker(site);
  const code = await owner.shorten();
  const appeal = () => owner.api("POST", `/${code}/appeal`, { message: "It is my shop." });
  expect(await appeal()).toBeProblem(400, /short link is not hidden/);

  for (const reader of [1, 2, 3]) {
    expect(await guest.get(`/s/${code}`)).toHaveStatus(302);
    const reply = await site
      .visitor(`2001:db8:${randomUUID().slice(0, 3)}${reader}::1`)
      .send("POST", `/api/v1/links/${code}/reports`, {}, '{"reason":"spam"}');
    expect(reply).toHaveStatus(202);
  }
  expect(await guest.get(`/s/${code}`)).toHaveStatus(451);
  expect((await owner.api("GET", `/${code}`)).json.hidden).toBe(true);

  expect(await appeal()).toHaveStatus(202);
  const key = `s/${code}`;
  expect(await caseOf(site, { key })).toMatchObject({ report_count: 3, appeal: "It is my shop." });
  expect(await adminApi(site)("POST", `/links/${code}/restore`)).toHaveStatus(204);
  expect(await guest.get(`/s/${code}`)).toHaveStatus(302);
  expect(await caseOf(site, { key })).toBeUndefined();
});

test("the admin command takes a short link down, and a change does not undo that", async ({
  site,
  guest,
}) => {
  const owner = await linker(site);
  const code = await owner.shorten();
  const admin = adminCommand(site.storage);

  expect(await admin(["takedown", `${site.url}/s/${code}`, "Spam"])).toMatchObject({ status: 0 });
  const changed = await owner.api("PATCH", `/${code}`, { url: "https://example.org/" });
  expect(changed.json).toMatchObject({ hidden: true, hidden_reason: "Spam" });
  expect(await guest.get("/api/cron/scan", bearer(CRON_SECRET))).toHaveStatus(200);
  expect(await guest.get(`/s/${code}`)).toHaveStatus(451);

  expect(await admin(["restore", `s/${code}`])).toMatchObject({ status: 0 });
  expect(await guest.get(`/s/${code}`)).toHaveStatus(302);
  expect(await adminApi(site)("DELETE", `/links/${code}`)).toHaveStatus(204);
  expect(await adminApi(site)("DELETE", `/links/${code}`)).toBeProblem(404, /short link/);
});

test("a ban by way of a link removes what was shared, and stops more @services", async ({
  site,
  guest,
}) => {
  for (const [ban, status] of [
    ["ban-address", 403],
    ["ban-account", 401],
  ] as const) {
    const owner = await linker(site);
    const [code, paste] = [await owner.shorten(), await owner.create()];

    expect((await adminApi(site)("POST", `/links/${code}/${ban}`)).json).toEqual({ removed: 2 });

    expect(await guest.get(`/s/${code}`)).toHaveStatus(404);
    expect(await guest.raw(paste)).toHaveStatus(404);
    expect(await owner.tryShorten()).toBeProblem(status);
  }
});

test("links and pastes share a quota, and a refusal takes nothing @services", async ({ site }) => {
  const [owner, other] = [await linker(site), await linker(site)];
  const code = await owner.shorten();
  expect(await owner.tryShorten({ alias: code })).toBeProblem(409);
  expect(await owner.tryShorten({ url: `${site.url}/s/${code}` })).toBeProblem(400);

  await Promise.all(Array.from({ length: 98 }, () => owner.create()));
  expect(await owner.api("PATCH", `/${code}`, { url: "https://example.org/" })).toHaveStatus(200);

  const alias = newAlias();
  expect(await owner.tryShorten({ alias })).toBeProblem(429);
  expect(await owner.visitor.tryCreate({ content: "x" }, owner.auth)).toBeProblem(429);
  expect(await other.shorten({ alias })).toBe(alias);
});
