import { afterEach, expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { applyFindings } from "./verdicts";
import { createPaste } from "@/lib/pastes/create";
import { deleteAccount } from "@/lib/pastes/delete-account";
import { disbandTeam } from "@/lib/pastes/disband";
import { listOwnRows } from "@/lib/pastes/list";
import { changeWhileLive } from "@/lib/pastes/live/change";
import { openPaste } from "@/lib/pastes/open";
import { revisePaste } from "@/lib/pastes/revise";
import { findPasteRow } from "@/lib/pastes/rows";

// Mail is only queued here: no job runs to send it.
const mail = { APP_URL: "https://paste.example", SMTP_URL: "smtp://mail.invalid" };
const { db, objects } = await startTestPlatform({ RATE_LIMITS: "off", ...mail });
afterEach(() => vi.restoreAllMocks());

const CARDS = { scanner: "personal_data", verdict: "hide", reason: "Cards.", evidence: "Line 1" };

async function teamOfTwo(slug) {
  const { id: teamId } = await db.team.create({ data: { slug, name: slug } });
  const join = async (name) => {
    const data = { email: `${name}@${slug}.example`, emailVerifiedAt: new Date() };
    const user = await db.user.create({ data: { ...data, teams: { create: { teamId } } } });
    return { network: "192.0.2.1", member: { ...user, teamIds: [teamId] } };
  };
  const [author, mate] = [await join("author"), await join("mate")];
  const draft = { files: [{ content: "text" }], visibility: "team", team: slug, ttlSeconds: null };
  const share = (more = {}) => createPaste({ ...draft, ...more }, author);
  return { teamId, author, mate, share };
}

test("a hidden paste is its author's to mend, and its team's once they have left, unknown to them", async () => {
  const { teamId, author, mate, share } = await teamOfTwo("hiding");
  const [early, late] = [await share(), await share()];
  const listed = async () =>
    (await listOwnRows({ member: mate.member, teamId }, { limit: 9 })).rows.length;

  await applyFindings(early.key, 1, [CARDS]);
  expect(await openPaste(early.key, mate)).toEqual({ refused: "hidden" });
  expect(await listed()).toBe(1);

  await db.teamMember.deleteMany({ where: { userId: author.member.id } });
  await applyFindings(late.key, 1, [CARDS]);
  expect(await db.notice.findMany()).toMatchObject([
    { content: { text: expect.stringContaining(early.key) } },
  ]);
  expect(await listed()).toBe(2);
  expect(await revisePaste(late.key, { content: "mended" }, mate)).toMatchObject({ revision: 2 });
});

test("a deleted account takes along the revisions that its team never had", async () => {
  const { author, mate, share } = await teamOfTwo("leaving");
  const kept = { name: "kept", content: "in every revision" };
  const files = (content) => [kept, { name: "changed", content }];
  const { key } = await share({ visibility: "private", team: null, files: files("secret") });
  const secret = (await findPasteRow(key)).files[1].objectId;
  await revisePaste(key, { files: files("clean"), team: "leaving" }, author);
  await revisePaste(key, { title: "Later" }, author);

  await deleteAccount(author.member.id);

  const left = await db.revision.findMany({ where: { pasteKey: key }, orderBy: { number: "asc" } });
  expect(left.map(({ number }) => number)).toEqual([2, 3]);
  await expect.poll(() => objects.get(secret)).toBeUndefined();
  const opened = await openPaste(key, mate);
  expect(opened.files.map(({ bytes }) => String(bytes))).toEqual([kept.content, "clean"]);
});

test("a teammate's change to a live paste does not undo a password that was set meanwhile", async () => {
  const { author, share } = await teamOfTwo("running");
  const { key } = await share({ live: { command: null } });
  const seen = await findPasteRow(key);
  await revisePaste(key, { password: "pw" }, author);

  expect(await changeWhileLive(seen, { title: "Mine", passwordHash: null })).toBe(false);
});

test.each(["create", "edit"])("a team that goes during a %s is refused by name", async (deed) => {
  const { teamId, author, share } = await teamOfTwo(deed);
  const { key } = await share({ visibility: "private", team: null });
  const put = objects.put.bind(objects);
  vi.spyOn(objects, "put").mockImplementationOnce(async (...given) => {
    await disbandTeam(teamId);
    return put(...given);
  });

  const outcome = await (deed === "create"
    ? share()
    : revisePaste(key, { content: "new", team: deed }, author));

  expect(outcome.detail).toContain("not in that team");
});
