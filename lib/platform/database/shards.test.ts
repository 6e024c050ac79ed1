import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { scanRevisions } from "@/lib/abuse/scan-queue";
import { startSession } from "@/lib/accounts/sessions";
import { hasTeamGone } from "@/lib/pastes/choose-audience";
import { createPaste } from "@/lib/pastes/create";
import { removePastes } from "@/lib/pastes/remove";
import { findPasteRow } from "@/lib/pastes/rows";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const site = await startPlatform(readSettings({ DATA_DIR, RATE_LIMITS: "off" }), process.cwd());
const { db } = site;
afterAll(async () => {
  await site.close();
  rmSync(DATA_DIR, { recursive: true });
});

const owner = {
  network: "192.0.2.1",
  member: await db.user.create({ data: { email: "a@example.com" } }),
};
const draft = {
  files: [{ content: "text" }],
  visibility: "public",
  ttlSeconds: 600,
  burnAfterReading: false,
};

async function statementsOf(work, wanted) {
  const query = vi.spyOn(pg.Client.prototype, "query");
  await work();
  const sent = query.mock.calls.map(([config, values]) => ({ values, ...config }));
  query.mockRestore();
  return sent.filter(({ text }) => wanted.test(text));
}

test("without shards, a create, a view and the lock on many pastes are one statement each", async () => {
  const keys = [];
  const create = async () => keys.push((await createPaste(draft, owner)).key);
  expect(await statementsOf(create, /"Paste"/)).toHaveLength(1);
  expect(await statementsOf(() => findPasteRow(keys[0]), /SELECT/)).toHaveLength(1);
  await create();
  expect(await statementsOf(() => removePastes(keys), /FOR UPDATE|shard/)).toHaveLength(1);
});

test("on shards, each lock stays within one, they are taken in order, and all the work is done", async () => {
  await db.$executeRaw`
    CREATE FUNCTION get_shard_id_for_distribution_column(regclass, key text) RETURNS int
    LANGUAGE sql RETURN ascii(key) % 3`;
  site.distributed = true;
  const keys = ["cAAAAAAA", "aAAAAAAA", "bAAAAAAA", "dAAAAAAA"];
  for (const key of keys) await createPaste(draft, owner, { keys: [key] });
  const inShards = [["cAAAAAAA"], ["aAAAAAAA", "dAAAAAAA"], ["bAAAAAAA"]];
  const keysLockedBy = async (work, wanted) =>
    (await statementsOf(work, wanted)).map(({ values }) => values.find(Array.isArray).toSorted());

  expect(await keysLockedBy(() => scanRevisions(10), /number AS revision/)).toEqual(inShards);
  expect(await scanRevisions(10)).toBe(0);
  expect(await db.paste.count({ where: { listedAt: { not: null } } })).toBe(4);

  expect(await keysLockedBy(() => removePastes(keys), /FOR UPDATE/)).toEqual(inShards);
  expect(await db.paste.count()).toBe(0);
});

test.each([
  ["a sign-in", () => startSession(owner.member.id, { device: "curl" }), "User"],
  ["a share with a team", () => hasTeamGone(db, { teamId: crypto.randomUUID() }), "Team"],
])("%s waits its turn at the copied tables, on shards only", async (_, work, table) => {
  const tablesLocked = async (distributed) => {
    site.distributed = distributed;
    const locks = await statementsOf(work, / FOR /);
    return locks.map(({ text }) => /FROM "(\w+)"/.exec(text)[1]);
  };
  expect(await tablesLocked(false)).toEqual([table]);
  expect(await tablesLocked(true)).toEqual(["TeamMember", table]);
});

test("on shards, a view names its keys for each table that is split", async () => {
  site.distributed = true;
  const { key } = await createPaste(draft, owner);
  const [{ text }] = await statementsOf(() => findPasteRow(key), /find pastes/);
  const split = text.match(/FROM "(?!User|Team)\w+"/g);
  expect(text.match(/key"? = ANY/gi)).toHaveLength(split.length);
  expect((await findPasteRow(key)).files).toMatchObject([{ size: 4 }]);
});
