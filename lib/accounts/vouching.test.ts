import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { knownMigrations, migrate } from "@/lib/platform/database/migrate";
import { createLog } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { openDatabase } from "@/lib/platform/start";
import { isVouched } from "./vouching";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const settings = readSettings({ DATA_DIR });
const database = await openDatabase(settings, process.cwd(), createLog(settings));
afterAll(() => database.close().then(() => rmSync(DATA_DIR, { recursive: true })));

test("an upgrade vouches for the accounts that an admin made, and finds the invitations", async () => {
  const known = await knownMigrations(".");
  const upgrade = known.findIndex((name) => name.endsWith("_vouched_addresses"));
  await database.inSession(async (session) => {
    await migrate(session, ".", known.slice(0, upgrade));
    await session.runScript(`
      INSERT INTO "User" (id, email, "passwordHash", plan, "createdAt")
      SELECT gen_random_uuid(), email, hash, plan::"Plan", '2026-01-02' FROM (VALUES
        ('added', 'x', 'free'), ('admin', 'x', 'admin'), ('invited', NULL, 'free'),
        ('retaken', 'x', 'free'), ('typed', 'x', 'paid')) given(email, hash, plan);
      INSERT INTO "AuditEntry" (at, "by", action, subject) VALUES
        ('2026-01-02', 'admin', 'add as free', 'added'), ('2026-01-01', 'admin', 'invite as free', 'retaken'),
        ('2026-01-03', 'admin', 'set plan to paid', 'typed')`);
    await migrate(session, ".");
  });

  const users = await database.db.user.findMany({ orderBy: { email: "asc" } });
  expect(users.filter(isVouched).map(({ email }) => email)).toEqual(["added", "admin", "invited"]);
  expect(users.filter(({ invited }) => invited).map(({ email }) => email)).toEqual(["invited"]);
});
