import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { offcutCommand } from "./admin";
import { expect } from "./expect";
import type { Settings } from "./site";
import type { Storage } from "./storage/storage";

export async function keyOfSite({ settings }: Storage): Promise<string> {
  return (
    settings.SECRET_KEY ?? (await readFile(join(settings.DATA_DIR, "secret-key"), "utf8")).trim()
  );
}

/** Backs up a site, and returns the archive's path. */
export async function backUp(storage: Storage, settings: Settings = {}) {
  const file = join(storage.folder, "site.tar.gz");
  const made = await offcutCommand(storage, settings)(["backup", file]);
  expect(made).toMatchObject({ status: 0, stderr: "" });
  expect(made.stdout).toContain("useless without SECRET_KEY");
  return file;
}

export async function restore(
  storage: Storage,
  file: string,
  settings: Settings,
  flags: string[] = [],
) {
  const restored = await offcutCommand(storage, settings)(["restore", file, ...flags]);
  expect(restored).toMatchObject({ status: 0, stderr: "" });
  expect(restored.stdout).toContain("Later deletions are undone");
}
