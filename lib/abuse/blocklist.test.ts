import { expect, test } from "vitest";
import { createUser } from "@/lib/accounts/users";
import { createPaste } from "@/lib/pastes/create";
import { listRecent } from "@/lib/pastes/recent";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { changeMember } from "./administer";
import { listAudit } from "./audit";
import { banAddressOf, banOwnerOf, listAccountBans, listAddressBans } from "./bans";
import { block, listBlocked, unblock } from "./blocklist";
import { countRestorable, restoreHiddenBy } from "./hidden-by-entry";
import { takeDown } from "./moderation";
import { scanRevisions } from "./scan-queue";
import { applyFindings } from "./verdicts";

const { db } = await startTestPlatform({ RATE_LIMITS: "off" });

const guest = { network: "192.0.2.1" };
const word = (value: string) => ({ kind: "word", value });
const newMember = (email: string) =>
  createUser({ email, password: "correct horse battery", plan: "free" });

async function scanned(content: string, more = {}, actor = guest): Promise<string> {
  const draft = {
    files: [{ content }],
    visibility: "public",
    ttlSeconds: null,
    burnAfterReading: false,
  };
  const { key } = await createPaste({ ...draft, ...more }, actor);
  await scanRevisions(10);
  return key;
}

const standingOf = (key: string) =>
  db.paste.findUnique({ where: { key }, include: { case: true, reports: true, revisions: true } });
const isHidden = async (key: string) => (await standingOf(key)).state === "hidden";

test("entries that version 0.1 stored as typed work, are listed once, and can be removed", async () => {
  const values = [".old.example", "old.example.", "www.old.example", "*.old.example", ".xyz"];
  await db.restriction.createMany({ data: values.map((value) => ({ kind: "domain", value })) });

  expect(await isHidden(await scanned("see https://old.example/x"))).toBe(true);
  expect(await isHidden(await scanned("point.xyz"))).toBe(false);
  expect((await listBlocked()).map(({ value }) => value).toSorted()).toEqual([
    ".xyz",
    "old.example",
  ]);

  await unblock({ kind: "domain", value: "old.example" }, "admin");
  await unblock({ kind: "domain", value: ".xyz" }, "admin");
  expect(await db.restriction.count()).toBe(0);
});

test("unblocking says when another entry still covers it", async () => {
  await block({ kind: "domain", value: "wide.example" }, "admin");
  expect(await unblock({ kind: "domain", value: "sub.wide.example" }, "admin")).toMatchObject({
    wasBlocked: false,
    stillBlockedBy: { value: "wide.example" },
  });
});

test("only what the entry alone hid is restored", async () => {
  for (const value of ["alpha", "beta", "gamma"]) await block(word(value), "admin");
  const logins = (count) =>
    Array.from(
      { length: count },
      (_, n) => `u${n}@post.invented:${n % 2 ? "qwerty" : "123456"}`,
    ).join("\n");
  const back = {
    plain: await scanned("alpha"),
    titled: await scanned("text", { title: "Alpha" }),
    reported: await scanned("alpha again"),
    doubtful: await scanned(`alpha\n${logins(6)}`),
  };
  const staying = {
    twoEntries: await scanned("alpha beta"),
    earlierEntry: await scanned("gamma"),
    dump: await scanned(`alpha\n${logins(20)}`),
    takenDown: await scanned("alpha, and worse"),
    virus: await scanned("alpha virus"),
  };
  const member = await newMember("private@post.invented");
  const unseen = await scanned("alpha", { visibility: "private" }, { ...guest, member });
  await db.report.create({ data: { pasteKey: back.reported, reason: "spam", details: "" } });
  await takeDown(staying.takenDown, "admin");
  await applyFindings(staying.virus, 1, [
    { scanner: "clamd", verdict: "hide", reason: "A virus.", evidence: "" },
  ]);
  await unblock(word("gamma"), "admin");

  expect(await restoreHiddenBy(word("alpha"), "admin"), "while it is blocked").toBe(0);
  await unblock(word("alpha"), "admin");
  expect(await countRestorable(word("alpha"))).toBe(4);
  expect(await restoreHiddenBy(word("ALPHA"), "admin")).toBe(4);
  expect(await restoreHiddenBy(word("alpha"), "admin"), "a second time").toBe(0);
  await scanRevisions(10);

  for (const [name, key] of Object.entries({ ...back, unseen }))
    expect(await isHidden(key), name).toBe(false);
  for (const [name, key] of Object.entries(staying)) expect(await isHidden(key), name).toBe(true);
  expect(await standingOf(back.plain)).toMatchObject({
    case: null,
    revisions: [{ clearedAt: null }],
  });
  expect(await standingOf(back.reported)).toMatchObject({
    case: { appeal: null },
    reports: [{ reason: "spam" }],
  });
  expect(await standingOf(back.doubtful)).toMatchObject({ case: { appeal: null }, listedAt: null });
  expect((await listRecent(20, { network: "192.0.2.1" })).map(({ key }) => key)).toContain(
    back.plain,
  );
  expect((await listAudit(1, { pasteKey: back.plain })).entries).toMatchObject([
    { by: "admin", action: "restore" },
  ]);
});

test("a ban has a label and a maker, and need not delete", async () => {
  const member = await newMember("spammer@post.invented");
  const key = await scanned("hello", {}, { network: "192.0.2.9", member });

  expect(await banAddressOf(key, "ana", { label: "Pills", deletePastes: false })).toEqual({
    removed: 0,
  });
  expect(await listAddressBans()).toMatchObject([{ label: "Pills", createdBy: "ana" }]);

  expect(await banOwnerOf(key, "ben", { reason: "Spam", label: " " })).toEqual({ removed: 1 });
  expect(await listAccountBans()).toMatchObject([
    { email: member.email, label: "Spam", createdBy: "ben" },
  ]);
  expect(await db.deletion.findMany()).toMatchObject([{ pasteKey: key, reason: "Spam" }]);
  const { entries } = await listAudit(9, { pasteKey: key });
  expect(entries.map(({ action }) => action)).toEqual(["delete", "ban account", "ban address"]);

  await changeMember(member.id, { disabled: true }, "ben");
  expect(await listAccountBans(), "disabling it again lifts no ban").toHaveLength(1);

  await changeMember(member.id, { disabled: false }, "ben");
  await changeMember(member.id, { disabled: true }, "ben");
  expect(await listAccountBans()).toEqual([]);
});
