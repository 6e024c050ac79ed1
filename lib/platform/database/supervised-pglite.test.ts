import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { openSupervisedPglite } from "./supervised-pglite";

test("after a panic on a full disk, the next query recovers every commit", async (context) => {
  const parent = fs.mkdtempSync(path.join(tmpdir(), "offcut-"));
  const pglite = await openSupervisedPglite(path.join(parent, "database"), process.cwd());
  context.onTestFinished(async () => {
    await pglite.close();
    fs.rmSync(parent, { recursive: true });
  });
  await pglite.exec("CREATE TABLE notes (note text); INSERT INTO notes VALUES ('kept')");

  const fullDisk = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
  });
  const writes = await Promise.allSettled([
    pglite.transaction((transaction) => transaction.query("INSERT INTO notes VALUES ('lost')")),
    pglite.query("INSERT INTO notes VALUES ('lost')"),
  ]);
  fullDisk.mockRestore();

  expect(writes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect((await pglite.query("SELECT note FROM notes")).rows).toEqual([{ note: "kept" }]);
});
