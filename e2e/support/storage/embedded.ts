import { readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Storage } from "./storage";

export function embeddedStorage(folder: string): Storage {
  const dataDir = join(folder, "data");
  const objects = join(dataDir, "objects");
  return {
    folder,
    settings: { DATA_DIR: dataDir },
    objectNames: () => filesUnder(objects),
    async *contents() {
      for (const file of await filesUnder(dataDir)) yield readFile(file);
    },
    async loseObjects() {
      await rename(objects, `${objects}.away`);
      return () => rename(`${objects}.away`, objects);
    },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}
