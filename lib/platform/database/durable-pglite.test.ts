import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { createDatabase, openDurablePglite } from "./durable-pglite";

test("what a start writes, and the log of a commit, are synced to the disk", async ({
  onTestFinished,
}) => {
  const parent = fs.mkdtempSync(path.join(tmpdir(), "offcut-"));
  await createDatabase(path.join(parent, "database"), process.cwd());
  const sync = vi.spyOn(fs, "fsyncSync");
  const pglite = await openDurablePglite(path.join(parent, "database"), vi.fn());
  onTestFinished(async () => {
    await pglite.close();
    fs.rmSync(parent, { recursive: true });
  });
  expect(sync).toHaveBeenCalled();
  await pglite.exec("CREATE TABLE notes (note text)");

  sync.mockClear();
  await pglite.exec("INSERT INTO notes VALUES ('kept')");

  const { rows } = await pglite.query("SELECT pg_walfile_name(pg_current_wal_lsn()) AS name");
  const log = fs.statSync(path.join(parent, "database/pg_wal", rows[0].name));
  expect(sync.mock.calls.map(([descriptor]) => fs.fstatSync(descriptor).ino)).toContain(log.ino);
});

test("a new database is closed to other users, even in a folder that is open", async ({
  onTestFinished,
}) => {
  const parent = fs.mkdtempSync(path.join(tmpdir(), "offcut-"));
  onTestFinished(() => fs.rmSync(parent, { recursive: true }));
  fs.chmodSync(parent, 0o755);

  await createDatabase(path.join(parent, "database"), process.cwd());

  expect(fs.statSync(path.join(parent, "database")).mode & 0o777).toBe(0o700);
});
