import { afterEach, expect, test, vi } from "vitest";
import { createUser } from "@/lib/accounts/users";
import { createPaste } from "@/lib/pastes/create";
import { removePastes } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { forgetWords, listAudit } from "./audit";
import { authorNotes } from "./author-notes";
import { findCaseFile } from "./cases";
import { deleteAndTell, forgetDeletions, listDeletions, whyDeleted } from "./deletions";
import { lookAt } from "./looks";
import { blockText, destroy, hideAtOnce, restore, takeDown } from "./moderation";
import { appeal, reportPaste } from "./reports";
import { applyFindings } from "./verdicts";

// Mail is only queued here: no job runs to send it.
const { db } = await startTestPlatform({
  APP_URL: "https://paste.example",
  SMTP_URL: "smtp://mail.invalid",
  REPORTS_PER_HOUR: "100",
});
afterEach(() => vi.useRealTimers());

const MODERATOR = "moderator@example.com";
const CARDS = { scanner: "personal_data", verdict: "hide", reason: "It holds card numbers." };
const reader = (n) => ({ network: `192.0.2.${n}` });
const author = { ...reader(100), member: await createUser({ email: "author@example.com" }) };
const moderator = { ...reader(200), member: await createUser({ email: MODERATOR, plan: "admin" }) };
await db.user.updateMany({ data: { emailVerifiedAt: new Date() } });

const draft = { files: [{ content: "the text" }], visibility: "unlisted", ttlSeconds: null };
const paste = (more = {}, actor = author) =>
  createPaste({ ...draft, burnAfterReading: false, ...more }, actor);
const scannerHides = (key) => applyFindings(key, 1, [{ ...CARDS, evidence: "File 1, line 4" }]);
const look = (key, stillOpen = false) => lookAt(key, moderator, { stillOpen });
const daysLater = (days) =>
  vi.useFakeTimers({ toFake: ["Date"], now: vi.getRealSystemTime() + days * 86_400_000 });

async function storyOf(pasteKey) {
  const { entries } = await listAudit(100, { pasteKey });
  return entries
    .toReversed()
    .map(({ by, action, reason, message }) => [by, action, reason, message].filter(Boolean));
}

async function mailsAbout(key) {
  const notices = await db.notice.findMany({ orderBy: { id: "asc" } });
  return notices.map(({ content }) => content).filter(({ text }) => text.includes(key));
}

test("the log tells a case from its first finding on, and a restore erases none of it", async () => {
  const { key } = await paste();
  await scannerHides(key);
  await reportPaste(key, { reason: "personal_data", details: "Mine is there." }, reader(1));
  await scannerHides(key);
  await appeal(key, "They are test numbers.", author);
  await appeal(key, "They are test numbers.", author);
  await restore(key, MODERATOR, { reason: "So they are." });
  await restore(key, MODERATOR, { reason: "So they are." });
  await reportPaste(key, { reason: "spam" }, reader(2));
  await restore(key, MODERATOR);

  expect(await storyOf(key)).toEqual([
    ["scanner", "flag", "It holds card numbers.\nFile 1, line 4"],
    ["scanner", "hide", "It holds card numbers."],
    ["reader", "report", "personal_data", "Mine is there."],
    ["author", "appeal", "They are test numbers."],
    [MODERATOR, "restore", "So they are."],
    ["reader", "report", "spam"],
    [MODERATOR, "leave up"],
  ]);
});

test("keeping a paste hidden keeps its reason, and tells the author once", async () => {
  const { key } = await paste();
  await scannerHides(key);
  await appeal(key, "Please.", author);
  expect(await authorNotes(key, author)).toMatchObject({ appealed: true, upheldAt: null });

  await takeDown(key, MODERATOR, { reason: " " });
  await takeDown(key, MODERATOR);

  expect(await authorNotes(key, author)).toMatchObject({
    hiddenReason: CARDS.reason,
    appealed: false,
    upheldAt: expect.any(Date),
  });
  expect((await storyOf(key)).at(-1)).toEqual([MODERATOR, "keep hidden", CARDS.reason]);
  expect(await mailsAbout(key)).toMatchObject([
    { subject: expect.stringContaining("has been hidden") },
    { subject: expect.stringContaining("stays hidden"), text: expect.stringContaining("card") },
  ]);
});

const MEANWHILE = {
  "an appeal": (key) => appeal(key, "Wait.", author),
  "a report": (key) => reportPaste(key, { reason: "other" }, reader(3)),
  "an edit": (key) => revisePaste(key, { content: "other text" }, author),
  "another decision": (key) => takeDown(key, "colleague", { reason: "Seen to." }),
};

test.each(Object.keys(MEANWHILE))("no decision is made in ignorance of %s", async (event) => {
  const { key } = await paste();
  await scannerHides(key);
  const { lastEntry } = await findCaseFile(key);
  await MEANWHILE[event](key);
  const before = await findCaseFile(key);

  for (const measure of [takeDown, hideAtOnce, restore, blockText, destroy]) {
    const { refused } = await measure(key, MODERATOR, { revision: 1, lastEntry });
    expect(refused, measure.name).toBe(event === "an edit" ? "conflict" : "case_changed");
  }
  expect(await findCaseFile(key)).toEqual(before);
  expect(await db.restriction.count()).toBe(0);

  await look(key);
  const fresh = { revision: before.paste.revision, lastEntry: before.lastEntry };
  expect(await restore(key, MODERATOR, fresh)).toBeUndefined();
});

test("edits and reports cannot hold off hiding a visible paste, but a colleague's decision does", async () => {
  const [busy, cleared] = [await paste(), await paste()];
  const seen = { revision: 1, lastEntry: "0" };
  await revisePaste(busy.key, { content: "other text" }, author);
  await reportPaste(busy.key, { reason: "other" }, author);
  await restore(cleared.key, "colleague");

  expect(await hideAtOnce(busy.key, MODERATOR, seen)).toBeUndefined();
  expect(await findCaseFile(busy.key)).toMatchObject({ hiddenBy: "moderator" });
  expect(await hideAtOnce(cleared.key, MODERATOR, seen)).toEqual({ refused: "case_changed" });
});

test("one address's further reports are kept, count once, and end at ten", async () => {
  const { key } = await paste();
  const send = (n) => reportPaste(key, { reason: "other", details: `Point ${n}` }, reader(4));
  for (let n = 1; n <= 10; n++) expect(await send(n)).toBeUndefined();
  expect(await send(2), "the same one again").toBeUndefined();
  expect(await send(11)).toMatchObject({ refused: "already_reported" });

  const file = await findCaseFile(key);
  expect(file).toMatchObject({ reportCount: 1, hiddenBy: null });
  expect(file.reports).toHaveLength(10);
  expect((await storyOf(key))[1]).toEqual(["reader", "report again", "other", "Point 2"]);
});

test.each([{ password: "hunter2" }, { burnAfterReading: true }])(
  "a paste with %j is read only while its case is open",
  async (protection) => {
    const { key } = await paste({ ...protection, title: "Door code" });
    const closed = { refused: "no_open_case" };
    expect(await look(key)).toEqual(closed);
    expect(await blockText(key, MODERATOR)).toEqual(closed);
    expect((await findCaseFile(key)).paste).toMatchObject({ title: null, files: [] });

    await takeDown(key, MODERATOR);
    expect(await look(key), "after a takedown").toEqual(closed);
    await reportPaste(key, { reason: "spam" }, reader(5));
    expect(await look(key), "after a report of what is taken down").toEqual(closed);

    await appeal(key, "Look for yourself.", author);
    expect(String((await look(key)).files[0].bytes)).toBe("the text");
    await restore(key, MODERATOR);
    expect(await look(key, true)).toEqual(closed);
    const actions = (await storyOf(key)).map(([, action]) => action);
    expect(actions).toEqual(["hide", "report", "appeal", "look", "restore"]);
  },
);

test("a moderator who opens a case to read a paste is plain to see, signed in or not", async () => {
  const { key } = await paste({ password: "hunter2" });
  for (const reporter of [moderator, { network: moderator.network }]) {
    await reportPaste(key, { reason: "other" }, reporter);
    await look(key);
    await restore(key, MODERATOR);
  }
  const looked = [MODERATOR, "look", expect.stringContaining("this moderator's own address")];
  expect((await storyOf(key)).filter(([, action]) => action !== "leave up")).toEqual([
    [MODERATOR, "report", "other"],
    looked,
    ["reader", "report", "other"],
    looked,
  ]);
});

test("a look is logged for a new sitting or a new text, and not for a redrawn page", async () => {
  const { key } = await paste();
  const looksAfter = async (stillOpen) => {
    await look(key, stillOpen);
    return (await storyOf(key)).length;
  };
  expect([await looksAfter(false), await looksAfter(false)]).toEqual([1, 1]);
  daysLater(1);
  expect([await looksAfter(true), await looksAfter(false)]).toEqual([1, 2]);
  await revisePaste(key, { content: "other text" }, author);
  expect(await looksAfter(true)).toBe(3);
});

test("text is neither loaded nor logged as seen without the memory for it", async () => {
  const { key } = await paste();
  const request = { hold: vi.fn(async () => ({ refused: "busy" })) };
  expect(await lookAt(key, { ...moderator, request }, {})).toEqual({ refused: "busy" });
  expect(await blockText(key, MODERATOR, {}, request)).toEqual({ refused: "busy" });
  expect(request.hold.mock.calls).toEqual([[8], [8]]);
  expect(await storyOf(key)).toEqual([]);
});

test("a deletion's reason is for the author alone, for 30 days", async () => {
  const [owned, guests] = [await paste(), await paste({}, reader(6))];
  await destroy(owned.key, MODERATOR, { reason: "Spam." });
  await scannerHides(guests.key);
  await destroy(guests.key, MODERATOR);

  const { deleteToken } = guests;
  expect(await whyDeleted(guests.key, { deleteToken })).toBe(CARDS.reason);
  expect(await whyDeleted(owned.key, author)).toBe("Spam.");
  expect(await mailsAbout(owned.key)).toMatchObject([{ text: expect.stringContaining("Spam.") }]);
  expect(await whyDeleted(owned.key, { ...moderator, deleteToken })).toBeUndefined();
  expect(await whyDeleted(guests.key, author)).toBeUndefined();

  daysLater(29);
  await forgetDeletions(100);
  expect(await listDeletions(author.member.id)).toMatchObject([{ pasteKey: owned.key }]);
  daysLater(31);
  await forgetDeletions(100);
  expect(await db.deletion.count()).toBe(0);
});

test("deleting many sends one mail, and ends only the stories that the log has begun", async () => {
  const [known, other] = [await paste(), await paste()];
  await reportPaste(known.key, { reason: "spam" }, reader(7));

  expect(await deleteAndTell([known.key, other.key], MODERATOR, "A flood.")).toBe(2);

  expect(await whyDeleted(other.key, author)).toBe("A flood.");
  expect(await mailsAbout(other.key)).toMatchObject([{ text: expect.stringContaining(known.key) }]);
  expect((await storyOf(known.key)).at(-1)).toEqual([MODERATOR, "delete", "A flood."]);
  expect(await storyOf(other.key)).toEqual([]);
});

test("people's words last as long as the paste, and 30 days after its last entry", async () => {
  const pastes = [await paste(), await paste(), await paste()];
  const [, removed, judged] = pastes;
  for (const { key } of pastes)
    await reportPaste(key, { reason: "other", details: "My address is in it." }, reader(8));
  const keptAfter = async (days) => {
    daysLater(days);
    await forgetWords(100);
    const stories = await Promise.all(pastes.map(({ key }) => storyOf(key)));
    return stories.map((story) => story[0].includes("My address is in it."));
  };
  await removePastes([removed.key]);

  expect(await keptAfter(29)).toEqual([true, true, true]);
  await destroy(judged.key, MODERATOR);
  expect(await keptAfter(31)).toEqual([true, false, true]);
  expect(await keptAfter(60)).toEqual([true, false, false]);
  expect(await storyOf(removed.key)).toEqual([["reader", "report", "other"]]);
});

test("one member's ten reports leave a colleague theirs, and the address still counts once", async () => {
  const { key } = await paste();
  const send = ({ member }, n) =>
    reportPaste(key, { reason: "other", details: `Point ${n}` }, { ...reader(5), member });
  for (let n = 1; n <= 10; n++) expect(await send(author, n)).toBeUndefined();
  expect(await send(author, 11)).toMatchObject({ refused: "already_reported" });
  expect(await send(moderator, 12)).toBeUndefined();

  const file = await findCaseFile(key);
  expect(file).toMatchObject({ reportCount: 1, hiddenBy: null });
  expect(file.reports).toHaveLength(11);
});
