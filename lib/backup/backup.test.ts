import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { afterAll, expect, test, vi } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { destroyRevision } from "@/lib/pastes/destroy-revision";
import { removePastes } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";
import { storedKeyring, unsealKeyring } from "@/lib/platform/keyring";
import { nextSecretFileOf, secretFromFile } from "@/lib/platform/secret-file";
import { readSettings } from "@/lib/platform/settings";
import { openDatabase, startPlatform } from "@/lib/platform/start";
import { backUp } from "./back-up";
import { changeKey } from "./change-key";
import { openArchive } from "./read-archive";
import { restore } from "./restore";
import { sweepStrayObjects } from "./stray-objects";
import { families, TABLES, tablesOf } from "./tables";
import { packEntries } from "./tar";

const folder = fs.mkdtempSync(path.join(tmpdir(), "offcut-"));
const DATA_DIR = path.join(folder, "site");
const site = await startPlatform(readSettings({ DATA_DIR, RATE_LIMITS: "off" }), process.cwd());
const { db, objects } = site;
afterAll(async () => {
  await site.close();
  fs.rmSync(folder, { recursive: true });
});

const guest = { network: "192.0.2.1" };
const newMember = async (email) => ({
  ...guest,
  member: await db.user.create({ data: { email } }),
});
const paste = (more = {}, actor = guest) =>
  createPaste(
    {
      files: [{ content: "text" }],
      visibility: "unlisted",
      ttlSeconds: 600,
      burnAfterReading: false,
      ...more,
    },
    actor,
  );
const objectOf = async ({ key }) =>
  (await db.pasteFile.findFirst({ where: { pasteKey: key } })).objectId;
const fileOf = (id, data = DATA_DIR) => path.join(data, "objects", id.slice(0, 2), id);

async function collect(entries, onEntry = async () => {}) {
  const all = [];
  for await (const entry of entries) await onEntry(entry, all.push(entry));
  return all;
}

const open = async (entries) =>
  openArchive(
    packEntries(Readable.from(entries)).pipe(createGzip()),
    await secretFromFile(DATA_DIR, db),
  );

test("every table has a rule, and refers only to rows that an archive brings before it", async () => {
  const columns = await db.$queryRaw`
    SELECT table_name::text, column_name::text FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`;
  expect(new Set(columns.map(({ table_name }) => table_name))).toEqual(
    new Set(Object.keys(TABLES)),
  );
  // A backup looks for objects in this one column.
  expect(columns.filter(({ column_name }) => /object/i.test(column_name))).toEqual([
    { table_name: "PasteFile", column_name: "objectId" },
  ]);

  const references = await db.$queryRaw`
    SELECT conrelid::regclass::text AS child, confrelid::regclass::text AS parent
    FROM pg_constraint WHERE contype = 'f'`;
  expect(references).not.toEqual([]);
  for (const family of families()) {
    const quoted = tablesOf(family).map((name) => `"${name}"`);
    for (const { child, parent } of references.filter((each) => quoted.includes(each.child))) {
      expect(quoted.slice(0, quoted.indexOf(child))).toContain(parent);
    }
  }
});

test(
  "a restore keeps whole rows, drops what went meanwhile, and applies later migrations",
  { timeout: 90_000 },
  async () => {
    const owner = await newMember("owner@example.com");
    const kept = await paste({ title: "Kept", tags: ['a"{b}', "null"], pinned: true }, owner);
    await revisePaste(kept.key, { content: "edited" }, owner);
    const tally = {
      visits: 2n ** 62n + 1n,
      bots: 0,
      visitors: Buffer.of(1),
      countries: [],
      referrers: [],
    };
    await db.visitTally.create({ data: { pasteKey: kept.key, ...tally } });
    await db.report.create({ data: { pasteKey: kept.key, reason: "spam", details: `'"\\é` } });
    await db.restriction.createMany({
      data: Array.from({ length: 250 }, (_, n) => ({
        kind: n % 2 ? "word" : "domain",
        value: `${n}`,
      })),
    });
    await revisePaste(kept.key, { content: "edited again" }, owner);
    const oldest = await db.pasteFile.findFirst({ where: { pasteKey: kept.key, revision: 1 } });
    const leaver = await newMember("reused@example.com");
    const deleted = await paste({}, leaver);
    const deletedObject = await objectOf(deleted);
    const newTeam = () =>
      db.team.create({
        data: { slug: "ops", name: "Ops", members: { create: { userId: owner.member.id } } },
      });
    const disbanded = await newTeam();
    await db.paste.update({
      where: { key: deleted.key },
      data: { visibility: "private", teamId: disbanded.id },
    });
    const expiring = await paste({ ttlSeconds: 2 });

    const entries = await collect(backUp(), async ({ name }) => {
      if (name !== "rows/1") return;
      await destroyRevision(kept.key, 1, owner);
      await expect.poll(() => objects.get(oldest.objectId)).toBeUndefined();
      await removePastes([deleted.key]);
      await expect.poll(() => objects.get(deletedObject)).toBeUndefined();
      await db.user.delete({ where: { id: leaver.member.id } });
      await newMember("reused@example.com");
      await db.team.delete({ where: { id: disbanded.id } });
      await newTeam();
    });
    expect(entries.map(({ name }) => name)).toContain(`gone/${deletedObject}`);
    await expect.poll(Date.now, { timeout: 5000 }).toBeGreaterThan(expiring.expiresAt.getTime());

    const upgraded = path.join(folder, "upgraded");
    fs.cpSync("prisma/migrations", path.join(upgraded, "prisma/migrations"), { recursive: true });
    fs.symlinkSync(path.resolve("lib"), path.join(upgraded, "lib"));
    fs.mkdirSync(path.join(upgraded, "prisma/migrations/9_later"));
    fs.writeFileSync(
      path.join(upgraded, "prisma/migrations/9_later/migration.sql"),
      `ALTER TABLE "Paste" ADD later text; UPDATE "Paste" SET later = title; ALTER TABLE "Paste" ALTER later SET NOT NULL`,
    );
    const settings = readSettings({ DATA_DIR: path.join(folder, "copy") });
    await restore(await open(entries), settings, upgraded);

    const copy = await openDatabase(settings, upgraded, site.log);
    expect(await copy.db.$queryRaw`SELECT key, later FROM "Paste"`).toEqual([
      { key: kept.key, later: "Kept" },
    ]);
    const include = {
      revisions: { include: { files: true } },
      // Destroying the revision queues it again.
      searchEntry: { omit: { dueAt: true } },
      visitTally: true,
      reports: true,
      origin: true,
      owner: true,
    };
    const whole = { where: { key: kept.key }, include };
    expect(await copy.db.paste.findUnique(whole)).toEqual(await db.paste.findUnique(whole));
    expect(await copy.db.restriction.count()).toBe(250);
    const reused = { where: { email: "reused@example.com" } };
    expect(await copy.db.user.findUnique(reused)).toEqual(await db.user.findUnique(reused));
    const team = { where: { slug: "ops" }, include: { members: true } };
    expect(await copy.db.team.findUnique(team)).toEqual(await db.team.findUnique(team));
    expect(fs.existsSync(fileOf(await objectOf(expiring), settings.DATA_DIR))).toBe(false);
    await copy.close();
  },
);

test("an archive is refused if an entry is changed, moved, left out or taken from another", async () => {
  await paste();
  const entries = await collect(backUp());
  const [manifest, rows, object] = entries;
  const read = async (each) => collect((await open(each)).entries);
  expect(await read(entries)).toHaveLength(entries.length - 1);

  for (const altered of [
    entries.with(0, {
      ...manifest,
      bytes: Buffer.from(manifest.bytes.toString().replace('"createdAt": "2', '"createdAt": "3')),
    }),
    entries.with(2, {
      ...object,
      bytes: object.bytes.map((byte, at) => (at === 20 ? ~byte : byte)),
    }),
    entries.with(2, { ...object, name: "objects/../../other" }),
    entries.with(1, object).with(2, rows),
    entries.with(1, (await collect(backUp()))[1]),
    entries.toSpliced(2, 1),
    entries.slice(0, -1),
  ]) {
    await expect(read(altered)).rejects.toThrow("cut short, altered");
  }
});

test("a store that fails, or has been emptied, fails the backup and is not taken for damage", async () => {
  await paste();
  for (const answer of [() => Promise.reject(new Error("Down")), async () => undefined]) {
    const get = vi.spyOn(objects, "get").mockImplementation(answer);
    await expect(collect(backUp())).rejects.toThrow(
      /reading paste \w{10}: (Down|.*lost its marker)/,
    );
    get.mockRestore();
  }
});

test("only old objects without a row are strays, and a dry run leaves them", async () => {
  const [used, stray, inFlight] = [await objectOf(await paste()), randomUUID(), randomUUID()];
  const others = [used, "00-site-marker", "00-not-ours"];
  for (const id of [stray, inFlight, "00-not-ours"]) await objects.put(id, Buffer.of(1));
  for (const id of [stray, ...others]) fs.utimesSync(fileOf(id), 1, 1);

  expect(await sweepStrayObjects(false)).toBe(1);
  expect(await objects.get(stray)).toBeDefined();
  expect(await sweepStrayObjects(true)).toBe(1);
  expect(await objects.get(stray)).toBeUndefined();
  for (const id of [inFlight, ...others]) expect(await objects.get(id)).toBeDefined();
});

test("a change of key leaves a key file that fits, wherever it is cut short", async () => {
  const first = await secretFromFile(DATA_DIR, db);
  const [second, third] = ["2".repeat(32), "3".repeat(32)];

  fs.writeFileSync(nextSecretFileOf(DATA_DIR), second);
  expect(await secretFromFile(DATA_DIR, db)).toBe(first);

  fs.writeFileSync(nextSecretFileOf(DATA_DIR), second);
  await db.site.updateMany({ data: { keyring: site.keyring.sealedUnder(second) } });
  expect(await secretFromFile(DATA_DIR, db)).toBe(second);

  expect(fs.readFileSync(await changeKey(third), "utf8").trim()).toBe(second);
  expect(await secretFromFile(DATA_DIR, db)).toBe(third);
  expect(unsealKeyring(await storedKeyring(db), third).wrappingKey).toEqual(
    site.keyring.wrappingKey,
  );
});
