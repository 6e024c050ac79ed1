import { Readable } from "node:stream";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { SafeBrowsing } from "@/e2e/support/safe-browsing";
import { credentialList } from "@/e2e/support/abuse";
import { banAddressOf, banOwnerOf } from "@/lib/abuse/bans";
import { blockText, restore } from "@/lib/abuse/moderation";
import { OUTSIDE_SCANNERS, scanOutside } from "@/lib/abuse/outside-scans";
import { scanRevisions } from "@/lib/abuse/scan-queue";
import { checkPastes } from "@/lib/backup/check";
import { archiveOf, largestRevisionBytes } from "@/lib/pastes/archive";
import { createPaste } from "@/lib/pastes/create";
import { facetsOf, listOwnPastes } from "@/lib/pastes/list";
import { revisePaste } from "@/lib/pastes/revise";
import { findPasteRow } from "@/lib/pastes/rows";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { admitAppend, appendTo } from "./append";
import { finishPaste } from "./finish";
import { endAbandoned, scanGrown } from "./tend";

const google = await SafeBrowsing.start();
const site = await startTestPlatform({ RATE_LIMITS: "off", ...google.settings });
const { db } = site;
afterEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  await db.paste.deleteMany();
  await db.restriction.deleteMany();
});
afterAll(() => google.close());

/** A delete token names no member, so this is also whoever holds one. */
const guest = { network: "192.0.2.1" };

async function newMember(plan = "free") {
  const member = await db.user.create({ data: { email: `${Math.random()}@example.com`, plan } });
  return { ...guest, member };
}

async function begin(actor, file = {}, options = {}) {
  const usual = { visibility: "unlisted", ttlSeconds: null, burnAfterReading: false };
  const draft = { ...usual, files: [{ content: "", ...file }], live: { command: "make" } };
  return (await createPaste({ ...draft, ...options }, actor)).key;
}

async function append(key, text) {
  const row = await admitAppend(await findPasteRow(key), guest);
  return row.refused ? row : appendTo(row, row.liveFile.size, Buffer.from(text));
}

const finish = async (key) => finishPaste(await findPasteRow(key), { exitCode: 1 }, guest);

const pass = (minutes) =>
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000 });

async function stateAfterScans(key) {
  pass(1.1);
  await scanGrown(10);
  await scanRevisions(10);
  for (const scanner of OUTSIDE_SCANNERS) await scanOutside(scanner, 10);
  return (await findPasteRow(key)).state;
}

test("a delete token writes by its owner's standing", async () => {
  const [spammer, admin] = [await newMember(), await newMember("admin")];
  const [spam, build] = [await begin(spammer), await begin(admin)];

  await banOwnerOf(spam, "a moderator", { deletePastes: false });
  expect(await append(spam, "more")).toEqual({ refused: "bad_token" });

  const stranger = await begin(guest);
  await banAddressOf(stranger, "a moderator", { deletePastes: false });
  expect(await append(stranger, "more")).toEqual({ refused: "banned" });
  expect(await append(build, "more")).toEqual({ size: 4 });
});

test("links that a password kept from Safe Browsing go to it when the password goes", async () => {
  google.list("harmful.example/");
  const owner = await newMember();
  const key = await begin(owner, {}, { password: "pw" });
  await append(key, "See http://harmful.example/ now\n");
  expect(await stateAfterScans(key)).toBe("live");

  await revisePaste(key, { password: null }, owner);

  expect(await stateAfterScans(key)).toBe("hidden");
});

test("a moderator's clearance lasts until there are new words", async () => {
  const owner = await newMember();
  async function stateAfterClearanceAnd(next) {
    const key = await begin(owner, {}, { title: "Fixtures" });
    await append(key, credentialList());
    expect(await stateAfterScans(key)).toBe("hidden");
    await restore(key, "a moderator");
    await next(key);
    return stateAfterScans(key);
  }
  const retitle = (title) => (key) => revisePaste(key, { title, ttlSeconds: 3600 }, owner);

  expect(await stateAfterClearanceAnd(finish)).toBe("live");
  expect(await stateAfterClearanceAnd(retitle("Fixtures"))).toBe("live");
  expect(await stateAfterClearanceAnd(retitle("For sale"))).toBe("hidden");
  const addAndFinish = (key) => append(key, "\nmore").then(() => finish(key));
  expect(await stateAfterClearanceAnd(addAndFinish)).toBe("hidden");
});

test("blocking the text of an empty live paste hides no other", async () => {
  const spam = await begin(guest, {}, { title: "Buy now" });
  await blockText(spam, "a moderator");
  expect(await stateAfterScans(spam)).toBe("hidden");
  expect(await stateAfterScans(await begin(guest))).toBe("live");
});

test("a scanner's brief outages do not add up against a long-lived paste", async () => {
  const key = await begin(guest);
  for (let outage = 0; outage < 3; outage++) {
    await append(key, `See http://host${outage}.example/ now\n`);
    for (const isDown of [true, false]) {
      google.isDown = isDown;
      await stateAfterScans(key);
    }
  }
  expect(await db.scanTask.findMany()).toMatchObject([{ strikes: 0 }]);
});

test("its owner's filters and export know a live paste's file and command", async () => {
  const owner = await newMember();
  const { id } = owner.member;
  const key = await begin(owner, { name: "a.py" });
  await append(key, "print(1)\n");

  const { pastes } = await listOwnPastes({ id }, { language: "python", limit: 5 });
  expect(pastes).toMatchObject([{ key }]);
  expect((await facetsOf({ id })).languages).toEqual([{ name: "python", count: 1 }]);
  expect(await largestRevisionBytes(id)).toBe(9);

  await finish(key);
  const index = (await Readable.from(archiveOf(owner.member)).toArray()).at(-1);
  expect(JSON.parse(index.input)).toMatchObject([{ command: "make", exit_code: 1, live: false }]);
});

test("the check names a live paste whose chunks are altered or lost", async () => {
  const [whole, altered, lost] = [await begin(guest), await begin(guest), await begin(guest)];
  for (const key of [whole, altered, lost]) await append(key, "text");
  await db.liveChunk.updateMany({
    where: { pasteKey: altered },
    data: { sealed: Buffer.alloc(40) },
  });
  await db.liveChunk.deleteMany({ where: { pasteKey: lost } });

  const { damaged } = await checkPastes();

  expect(Object.fromEntries(damaged.map(({ key, faults }) => [key, faults[0].state]))).toEqual({
    [altered]: "damaged",
    [lost]: "missing",
  });
});

test("a full disk, which keeps writers out, ends no paste for its silence", async () => {
  const key = await begin(guest);
  await append(key, "text");
  async function isLiveAfter(minutes) {
    pass(minutes);
    await endAbandoned(10);
    return Boolean((await findPasteRow(key)).liveFile);
  }
  const hasRoom = vi.spyOn(site, "hasRoomFor").mockReturnValue(false);
  expect([await isLiveAfter(9), await isLiveAfter(1)]).toEqual([true, true]);

  hasRoom.mockReturnValue(true);
  expect([await isLiveAfter(1), await isLiveAfter(1)]).toEqual([true, false]);
});

test("a crowd of repeats is answered together", async () => {
  const key = await begin(guest);
  const row = await admitAppend(await findPasteRow(key), guest);
  const repeats = Array.from({ length: 150 }, () => appendTo(row, 0, Buffer.from("once")));
  expect(await Promise.all(repeats)).toEqual(repeats.map(() => ({ size: 4 })));
});
