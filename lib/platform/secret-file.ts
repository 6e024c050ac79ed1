import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename } from "node:fs/promises";
import path from "node:path";
import { syncFolder, writeDurably } from "./disk";

/** Stands in for SECRET_KEY where none is set. The caller holds the data folder's lock. */
export async function secretFromFile(dataFolder: string): Promise<string> {
  const file = path.join(dataFolder, "secret-key");
  if (!existsSync(file)) {
    await writeDurably(`${file}.new`, `${randomBytes(32).toString("base64url")}\n`);
    await rename(`${file}.new`, file);
    await syncFolder(dataFolder);
  }
  return (await readFile(file, "utf8")).trim();
}
