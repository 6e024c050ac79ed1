import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { DAY_MS, FIRST_FILES, LATER_FILES, MADE_AT, PASSWORD, TEXTS } from "./format-1/contents.js";
import { report } from "./support/abuse";
import { restore } from "./support/backup";
import { clockAt } from "./support/clock.js";
import { sessionOf } from "./support/members";
import { ADMIN_TOKEN, type Site } from "./support/site";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { bearer, withPassword } from "./support/visitor";

const fixture = (name: string) => join(import.meta.dirname, "format-1", name);

const { secretKey, members, session, bannedAddress, texts, pastes, answers } = JSON.parse(
  readFileSync(fixture("record.json"), "utf8"),
);
const own = bearer(members.owner.token);
const aDayLater = () => clockAt(MADE_AT + DAY_MS);

/** Fields may be new, and so may the last of a series and the newest of the audit log. */
async function expectSameAnswers(site: Site, wanted = answers) {
  for (const [path, then] of Object.entries(wanted)) {
    const token = path.startsWith("admin/") ? bearer(ADMIN_TOKEN) : own;
    const { text } = await site.visitor().get(`/api/v1/${path}`, token);
    const now = JSON.parse(text.replaceAll(site.url, ""));
    if (then.series) now.series = now.series?.slice(0, then.series.length);
    if (path === "admin/audit") now.items = now.items?.slice(-then.items.length);
    expect.soft(now, path).toMatchObject(then);
  }
}

async function expectPastes(site: Site) {
  const reader = site.visitor();
  for (const [name, bytes] of Object.entries(TEXTS))
    expect(await reader.raw(texts[name]), name).toServe(bytes);
  for (const { name, content } of LATER_FILES) {
    const path = `/raw/${pastes.revised.key}/${encodeURIComponent(name)}`;
    expect(await reader.get(path), name).toServe(content);
  }
  expect(await reader.raw(pastes.locked)).toHaveStatus(401);
  expect(await reader.raw(pastes.locked, withPassword(PASSWORD))).toServe("behind a password");
  expect(await reader.raw(pastes.private)).toHaveStatus(404);
  expect(await reader.raw(pastes.private, own)).toServe("a private remark");
  expect(await reader.raw(pastes.lastsAnHour)).toHaveStatus(404);
  expect(await reader.raw(pastes.lastsAWeek)).toServe("less brief");
  expect((await reader.get("/recent")).text).toContain(pastes.listed.key);
  const found = await reader.get("/api/v1/pastes?q=emark", own);
  expect(found.json.items).toMatchObject([
    { paste_id: pastes.private.key, match: { line: 1 }, first_line: "a private remark" },
  ]);
  expect(await reader.delete(pastes.lastsAWeek)).toHaveStatus(204);
}

async function expectMembers(site: Site) {
  const visitor = site.visitor();
  const cookie = await sessionOf(visitor, { ...members.owner, password: PASSWORD });
  for (const [position, { content }] of FIRST_FILES.entries()) {
    const path = `/api/editor/${pastes.revised.key}/1/${position}`;
    expect(await visitor.get(path, cookie), "the first revision").toServe(content);
  }
  const edit = JSON.stringify({ title: "Edited again", base_revision: 2 });
  const edited = await visitor.send("PATCH", `/api/v1/pastes/${pastes.revised.key}`, own, edit);
  expect(edited.json).toMatchObject({ revision: 3 });

  const followed = await visitor.get("/s/handbook");
  expect(followed.headers.location).toBe("https://example.com/a?b=1#c");
  const again = JSON.stringify({ url: "https://example.com/", alias: "retired" });
  expect(await visitor.send("POST", "/api/v1/links", own, again)).toBeProblem(409);
}

async function expectModeration(site: Site) {
  const visitor = site.visitor();
  expect(await visitor.raw(pastes.hidden)).toHaveStatus(451);
  const asAuthor = await visitor.details(pastes.hidden, bearer(pastes.hidden.deleteToken));
  expect(asAuthor.text).toContain("It is an advert.");
  expect(await site.visitor(bannedAddress).tryCreate({ content: "x" })).toBeProblem(403);
  expect(await visitor.get("/api/v1/pastes", bearer(members.banned.token))).toBeProblem(401);

  expect(await report(visitor, pastes.reported)).toHaveStatus(202);
  const audit = await visitor.get("/api/v1/admin/audit", bearer(members.moderator.token));
  for (const words of ["It names my street.", "It is a review."])
    expect(audit.text).toContain(words);
}

async function expectWhole(site: Site, wanted = answers) {
  await expectSameAnswers(site, wanted);
  await expectPastes(site);
  await expectMembers(site);
  await expectModeration(site);
}

/** What only the site itself and a move keep. */
async function expectSessionAndBurnPastes(site: Site) {
  const reader = site.visitor();
  expect((await reader.get("/account", { cookie: session })).text).toContain(members.owner.email);
  expect(await reader.reveal(pastes.burned)).toBeProblem(410);
  expect(await reader.reveal(pastes.lockedUnread)).toBeProblem(401);
  for (const [paste, content] of [
    [pastes.unread, "still unread"],
    [pastes.lockedUnread, "locked, unread"],
  ]) {
    expect(await reader.raw(paste, withPassword(PASSWORD))).toHaveStatus(428);
    const { json } = await reader.reveal(paste, withPassword(PASSWORD));
    expect(json).toMatchObject({ max_views: 1, views_left: 0, files: [{ content }] });
    expect(await reader.reveal(paste, withPassword(PASSWORD))).toBeProblem(410);
  }
}

test("a data folder of format 1 opens whole", async ({ newStorage, startSite }) => {
  test.skip(onServices, "only embedded storage is a folder");
  const storage = await newStorage();
  const input = brotliDecompressSync(readFileSync(fixture("data.tar.br")));
  execFileSync("tar", ["-x"], { cwd: storage.folder, input });

  const site = await startSite(aDayLater(), storage);

  await expectWhole(site);
  await expectSessionAndBurnPastes(site);
});

test.describe("an archive of format 1", () => {
  async function restored(storage, startSite, flags: string[] = []): Promise<Site> {
    const settings = { SECRET_KEY: secretKey, ...aDayLater() };
    await restore(storage, fixture("archive.tar.gz"), settings, flags);
    return startSite(settings, storage);
  }

  test("moves whole @services", async ({ newStorage, startSite }) => {
    const site = await restored(await newStorage(), startSite, ["--move"]);

    await expectWhole(site);
    await expectSessionAndBurnPastes(site);
  });

  test("restores without what may have been used since @services", async ({
    newStorage,
    startSite,
  }) => {
    const site = await restored(await newStorage(), startSite);

    const items = answers.pastes.items.filter((paste) => !paste.burn_after_reading);
    await expectWhole(site, { ...answers, pastes: { items } });
    const reader = site.visitor();
    for (const name of ["unread", "lockedUnread", "burned"])
      expect(await reader.reveal(pastes[name], withPassword(PASSWORD)), name).toBeProblem(404);
    expect(await reader.get("/account", { cookie: session })).toHaveStatus(307);
  });
});
