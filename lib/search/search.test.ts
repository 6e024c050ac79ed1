import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createLink } from "@/lib/links/manage";
import { claimPastes } from "@/lib/pastes/claim";
import { createPaste } from "@/lib/pastes/create";
import { deleteAccount } from "@/lib/pastes/delete-account";
import { destroyRevision } from "@/lib/pastes/destroy-revision";
import { countTeamPastes, disbandTeam } from "@/lib/pastes/disband";
import { facetsOf } from "@/lib/pastes/list";
import { openPaste } from "@/lib/pastes/open";
import { DEFAULTS } from "@/lib/pastes/options";
import { changeTags, setPinned } from "@/lib/pastes/organise";
import { removePastes } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";
import { findPasteRow } from "@/lib/pastes/rows";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { indexPastes } from "./index-job";
import { findOwnPastes } from "./search";

const { db, objects } = await startTestPlatform({ RATE_LIMITS: "off", LOG_LEVEL: "error" });
afterEach(() => vi.restoreAllMocks());

const guest = { network: "192.0.2.1" };

const newOwner = async () => ({
  ...guest,
  member: await db.user.create({ data: { email: `${crypto.randomUUID()}@a.test`, plan: "paid" } }),
});

async function paste(actor, content, options = {}) {
  const draft = { ...DEFAULTS, files: [{ content }], ...options };
  return (await createPaste(draft, actor)).key;
}

async function indexAll() {
  while (await indexPastes(32));
}

async function allPages(owner, filter) {
  const pages = [];
  do {
    pages.push(await findOwnPastes(owner, { limit: 50, ...filter, after: pages.at(-1)?.next }));
  } while (pages.at(-1).next);
  return pages;
}

const found = async (owner, filter) =>
  (await allPages(owner, filter)).flatMap(({ pastes }) => pastes);
const keysFound = async (owner, query, filter) =>
  (await found(owner, { query, ...filter })).map(({ key }) => key);
const entryOf = (pasteKey) => db.searchEntry.findUnique({ where: { pasteKey } });

/** Each letter as a plain scan sees it, and the ways in which it may be written. */
const SPELLINGS = {
  a: ["a", "A", "á", "A\u0300", "ａ"],
  b: ["b", "B"],
  o: ["o", "Ø", "ö"],
  ".": ["."],
  1: ["1", "１"],
  й: ["й", "Й", "и\u0306"],
  и: ["и", "И"],
  バ: ["バ", "ハ\u3099", "ﾊﾞ"],
  ハ: ["ハ", "ﾊ"],
  각: ["각", "각".normalize("NFD")],
  "😀": ["😀"],
};
const oneOf = (plain, ways) => fc.constantFrom(...ways).map((written) => ({ plain, written }));
const joined = (parts) => ({
  plain: parts.map(({ plain }) => plain).join(""),
  written: parts.map(({ written }) => written).join(""),
});
const letter = fc.oneof(...Object.entries(SPELLINGS).map((each) => oneOf(...each)));
const anyText = (maxLength, ...others) =>
  fc
    .array(
      fc.oneof({ arbitrary: letter, weight: 8 }, oneOf(" ", [" ", "  ", "\u3000"]), ...others),
      {
        minLength: 2,
        maxLength,
        size: "max",
      },
    )
    .map(joined)
    .map(({ plain, written }) => ({
      plain: `b${plain}b`.replace(/ +/g, " "),
      written: `b${written}b`,
    }));
const fileText = anyText(300, oneOf("\n", ["\n", "\r\n"]), oneOf("", ["\x1b[31m", "\x1b[K"]));
const word = fc.array(letter, { minLength: 1, maxLength: 3 }).map(joined);
const phrase = fc.tuple(word, word).map(([one, other]) => ({
  plain: `${one.plain} ${other.plain}`,
  written: `"${one.written} ${other.written}"`,
}));

test("search agrees with a plain scan, with filters and without", { timeout: 60_000 }, async () => {
  const owner = await newOwner();
  const shape = fc.record({
    title: anyText(12),
    files: fc.array(fileText, { minLength: 1, maxLength: 3 }),
  });
  const pastes = [];
  for (const [index, { title, files }] of fc.sample(shape, { seed: 1, numRuns: 24 }).entries()) {
    const key = await paste(owner, "", {
      title: title.written,
      files: files.map(({ written }, n) => ({ name: "xyz"[n], content: written })),
    });
    pastes.push({ key, title: title.plain, texts: files.map(({ plain }) => plain) });
    if (index === 19) await indexAll();
  }

  const counts = new Set();
  const query = fc.array(fc.oneof(word, word, phrase), { minLength: 1, maxLength: 2 });
  const agrees = fc.asyncProperty(query, async (terms) => {
    const countIn = (text) => terms.filter(({ plain }) => text.includes(plain)).length;
    const expected = pastes
      .filter(({ title, texts }) => countIn([title, ...texts].join("\n")) === terms.length)
      .map(({ key, texts }) => {
        const lines = texts.flatMap((text, file) =>
          text.split("\n").map((line, n) => ({ file, line: n + 1, count: countIn(line) })),
        );
        const [{ file, line, count }] = lines.toSorted((a, b) => b.count - a.count);
        return [key, count > 0 ? [file, line] : null];
      });
    counts.add(expected.length);

    const results = await found(owner, {
      query: terms.map(({ written }) => written).join(" "),
      limit: 9,
    });
    expect(
      results.map(({ key, match }) => [key, match && [match.file, match.line]]).toSorted(),
    ).toEqual(expected.toSorted());
  });
  await fc.assert(agrees, { seed: 1, numRuns: 150 });
  expect(counts.size).toBeGreaterThan(12);
});

test("filters spare a search from opening pastes, and are small", async () => {
  const owner = await newOwner();
  const log = (n) =>
    Array.from({ length: 277 }, (_, line) =>
      Buffer.from(`${Math.sin(n * 999 + line)}:${line}`)
        .toString("base64")
        .padEnd(36),
    )
      .join("\n")
      .slice(0, 10_200);
  const keys = await Promise.all(Array.from({ length: 20 }, (_, n) => paste(owner, log(n))));
  const wanted = await paste(owner, `${log(20)}\nzebrafault 数据库`);
  await indexAll();
  const get = vi.spyOn(objects, "get");

  expect(await keysFound(owner, "zebrafault")).toEqual([wanted]);
  expect(await keysFound(owner, "数据库")).toEqual([wanted]);
  expect(await found(owner, {})).toHaveLength(21);
  expect(get).toHaveBeenCalledTimes(2);
  expect((await entryOf(keys[0])).filter.length).toBeLessThan(2300);
});

test("two owners' filters of one text are unalike, and a first line is sealed", async () => {
  const text = "the launch code is in the drawer";
  const keys = [await paste(await newOwner(), text), await paste(await newOwner(), text)];
  await indexAll();
  const [one, other] = await Promise.all(keys.map(entryOf));
  expect(one.filter).not.toEqual(other.filter);
  expect(one.firstLine).not.toEqual(other.firstLine);
  expect(Buffer.from(one.firstLine).includes("launch")).toBe(false);
});

test("an edit, a burn and a delete each take with them all that was made from the text", async () => {
  const owner = await newOwner();
  const edited = await paste(owner, "old secret");
  const burned = await paste(owner, "old secret", { maxViews: 1 });
  const deleted = await paste(owner, "old secret");
  await indexAll();
  expect(await keysFound(owner, "secret")).toHaveLength(3);

  await revisePaste(edited, { content: "new words" }, owner);
  expect((await openPaste(burned, guest, { intent: "reveal" })).usedReading).toBe(true);
  await removePastes([deleted]);

  expect(await Promise.all([edited, burned, deleted].map(entryOf))).toMatchObject([
    { filter: null, firstLine: null },
    null,
    null,
  ]);
  expect(await keysFound(owner, "secret")).toEqual([]);
  expect(await found(owner, { query: "words" })).toMatchObject([{ firstLine: "new words" }]);
});

test("destroying a revision drops an entry that was made from it", async () => {
  const owner = await newOwner();
  const key = await paste(owner, "old secret");
  await indexAll();
  const stale = await entryOf(key);
  await revisePaste(key, { content: "new words" }, owner);
  await db.searchEntry.update({ where: { pasteKey: key }, data: stale });
  expect(await found(owner, { query: "words" })).toMatchObject([{ firstLine: "new words" }]);

  await destroyRevision(key, 1, owner);
  expect(await entryOf(key)).toMatchObject({ filter: null, firstLine: null });
});

test("a filter that was being made while the paste was tagged is dropped", async () => {
  const owner = await newOwner();
  await indexAll();
  const key = await paste(owner, "some text");
  const get = objects.get.bind(objects);
  vi.spyOn(objects, "get").mockImplementationOnce(async (id) => {
    await changeTags(owner.member, [key], { add: ["billing"] });
    return get(id);
  });
  await indexPastes(32);
  expect((await entryOf(key)).filter).toBeNull();

  await indexAll();
  expect((await entryOf(key)).filter).not.toBeNull();
  expect(await keysFound(owner, "billi text")).toEqual([key]);
});

test("a paste is found through its filter as it joins a team, loses its author and goes back", async () => {
  const [author, leaver] = [await newOwner(), await newOwner()];
  const members = { create: [author, leaver].map(({ member }) => ({ userId: member.id })) };
  const team = await db.team.create({ data: { slug: "ops", name: "Ops", members } });
  for (const { member } of [author, leaver]) member.teamIds = [team.id];
  const key = await paste(author, "restart the zookeeper");
  const draft = { ...DEFAULTS, visibility: "team", team: "ops", files: [{ content: "an orphan" }] };
  const orphan = await createPaste(draft, leaver);
  await deleteAccount(leaver.member.id);
  await indexAll();

  await revisePaste(key, { team: "ops" }, author);
  await indexAll();
  expect(await keysFound(author, "zookeeper", { team: "ops" })).toEqual([key]);
  expect(await keysFound(author, "zookeeper")).toEqual([key]);
  expect((await entryOf(orphan.key)).filter).not.toBeNull();
  expect(await keysFound(author, "orphan", { team: "ops" })).toEqual([orphan.key]);
  expect(await claimPastes([orphan], author.member.id)).toBe(0);

  expect(await countTeamPastes(team.id)).toEqual({ kept: 1, deleted: 1 });
  await disbandTeam(team.id);
  expect(await keysFound(author, "zookeeper")).toEqual([key]);
  expect(await findPasteRow(orphan.key)).toBeUndefined();
});

test("a claimed paste is found at once, and gets a filter", async () => {
  const owner = await newOwner();
  const created = await createPaste({ ...DEFAULTS, files: [{ content: "as a guest" }] }, guest);
  expect(await entryOf(created.key)).toBeNull();
  await claimPastes([created], owner.member.id);
  expect(await keysFound(owner, "guest")).toEqual([created.key]);
  await indexAll();
  expect((await entryOf(created.key)).filter).not.toBeNull();
});

test("a link is found by its target as it was typed, and as it is stored", async () => {
  const owner = await newOwner();
  const linker = { ...owner, origin: "https://paste.test" };
  const { key } = await createLink({ target: new URL("https://bücher.example/größe") }, linker);
  await indexAll();
  for (const query of ["bücher.example/größe", "xn--bcher-kva.example/gr%C3%B6"])
    expect(await keysFound(owner, query, { links: true }), query).toEqual([key]);
});

test("a damaged paste is owned up to, and found once its text is put back", async () => {
  const owner = await newOwner();
  const key = await paste(owner, "lost words", { title: "Notes" });
  const [{ objectId }] = (await findPasteRow(key)).files;
  const sealed = await objects.get(objectId);
  await objects.delete(objectId);
  await indexAll();

  expect(await allPages(owner, { query: "lost" })).toMatchObject([{ pastes: [], damaged: 1 }]);
  expect(await keysFound(owner, "notes")).toEqual([key]);
  await objects.put(objectId, sealed);
  expect(await keysFound(owner, "lost")).toEqual([key]);
});

test("a store that is down fails a search, but not a list", async () => {
  const owner = await newOwner();
  const key = await paste(owner, "some text");
  vi.spyOn(objects, "get").mockRejectedValue(new Error("down"));
  await expect(keysFound(owner, "text")).rejects.toThrow("down");
  expect(await found(owner, {})).toMatchObject([{ key, firstLine: null }]);
});

test("a search that runs out of time says so, and going on misses and repeats nothing", async () => {
  const owner = await newOwner();
  const keys = await Promise.all(
    Array.from({ length: 300 }, (_, n) => paste(owner, n % 100 ? "other" : "qz")),
  );
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 2000));

  const pages = await allPages(owner, { query: "qz" });

  expect(pages.map(({ outOfTime }) => outOfTime)).toEqual([true, true, true, true, false]);
  expect(pages.flatMap(({ pastes }) => pastes.map(({ key }) => key)).toSorted()).toEqual(
    [keys[0], keys[100], keys[200]].toSorted(),
  );
});

test("a search goes on past more pastes than one statement tests", async () => {
  const owner = await newOwner();
  const key = await paste(owner, "zebrafault");
  await db.$executeRaw`
    WITH made AS (
      INSERT INTO "Paste" (key, "ownerId", visibility, "burnAfterReading", "deleteTokenHash", "createdAt")
      SELECT 'F' || n, ${owner.member.id}::uuid, 'private', false, '', now() + interval '1 hour'
      FROM generate_series(1, 20001) n RETURNING key
    ) INSERT INTO "SearchEntry" ("pasteKey", "dueAt", revision, filter) SELECT key, NULL, 1, '\\x00' FROM made`;
  expect(await keysFound(owner, "zebrafault")).toEqual([key]);
});

test("a search reserves memory for what it has open at one time, and stops without it", async () => {
  const owner = await newOwner();
  const size = 3 * 1024 * 1024;
  for (const letter of "abc") await paste(owner, letter.repeat(size));
  const request = { hold: vi.fn(), isAbandoned: () => false };

  await allPages({ ...owner, request }, { query: "q" });
  expect(Math.max(...request.hold.mock.calls.flat())).toBe(size);

  request.hold.mockResolvedValue({ refused: "busy" });
  const get = vi.spyOn(objects, "get");
  expect(await findOwnPastes({ ...owner, request }, { query: "q", limit: 1 })).toEqual({
    refused: "busy",
  });
  expect(get).not.toHaveBeenCalled();
});

test("a search does not wait for someone else's large paste", async () => {
  const [one, other] = [await newOwner(), await newOwner()];
  const keys = [await paste(one, "large ".repeat(200_000)), await paste(other, "small")];
  const post = vi.spyOn(Worker.prototype, "postMessage").mockImplementationOnce(() => {});
  const heldUp = keysFound(one, "large");
  await vi.waitUntil(() => post.mock.calls.length > 0, { timeout: 4000 });

  expect(await keysFound(other, "small")).toEqual([keys[1]]);

  post.mock.contexts[0].postMessage(...post.mock.calls[0]);
  expect(await heldUp).toEqual([keys[0]]);
});

test("no first line is shown from behind a gate, and a search uses no reading", async () => {
  const owner = await newOwner();
  await paste(owner, "hunter2", { password: "open sesame" });
  await paste(owner, "hunter2", { maxViews: 2 });
  await paste(owner, "hunter2", { visibility: "private" });
  await found(owner, { query: "hunter" });

  expect(await found(owner, { query: "hunter" })).toMatchObject([
    { firstLine: "hunter2" },
    { firstLine: null, viewsUsed: 0, match: { line: 1 } },
    { firstLine: null, match: { line: 1 } },
  ]);
});

test.each(["", "text"])(
  "sorting, pins and filters hold across pages, for the query %j",
  async (query) => {
    const owner = await newOwner();
    const { id } = owner.member;
    const a = await paste(owner, "text ..");
    const b = await paste(owner, "", {
      files: [{ content: "text" }, { content: "....", language: "go" }],
    });
    const c = await paste(owner, "text", { visibility: "private" });
    const d = await paste(owner, "text .....");
    await paste(await newOwner(), "text of someone else");
    await setPinned({ id }, [a, c], true);
    await changeTags({ id }, [b, c], { add: ["work"] });
    const tally = { bots: 0, visitors: Buffer.alloc(0), countries: [], referrers: [] };
    await db.visitTally.createMany({
      data: [
        [c, 10],
        [a, 9],
        [d, 1],
      ].map(([pasteKey, visits]) => ({ ...tally, pasteKey, visits })),
    });
    const listed = (filter) => keysFound(owner, query, { ...filter, limit: 1 });

    expect(await listed({})).toEqual([d, c, b, a]);
    expect(await listed({ sort: "oldest" })).toEqual([a, b, c, d]);
    expect(await listed({ sort: "largest" })).toEqual([d, b, a, c]);
    expect(await listed({ sort: "visits" })).toEqual([c, a, d, b]);
    expect(await listed({ pinnedFirst: true })).toEqual([c, a, d, b]);
    expect(await listed({ pinnedFirst: true, sort: "largest" })).toEqual([a, c, d, b]);
    expect(await listed({ pinned: false })).toEqual([d, b]);
    expect(await listed({ tag: "work" })).toEqual([c, b]);
    expect(await listed({ tag: "work", visibility: "private" })).toEqual([c]);
    expect(await listed({ language: "go" })).toEqual([b]);
    expect(await facetsOf({ id })).toEqual({
      tags: [{ name: "work", count: 2 }],
      languages: [
        { name: "text", count: 4 },
        { name: "go", count: 1 },
      ],
    });
  },
);
