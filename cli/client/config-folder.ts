import { chmod, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { writeWhole } from "@/cli/write-whole";
import { codeOf } from "./failure";

// Every entry is a file of its own, so that clients running at once need no lock.

function pathOf(entry: string): string {
  const { XDG_CONFIG_HOME: home = "" } = process.env;
  return path.join(path.isAbsolute(home) ? home : path.join(homedir(), ".config"), "offcut", entry);
}

function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw error;
}

export const readEntry = (entry: string): Promise<string | undefined> =>
  readFile(pathOf(entry), "utf8").then((text) => text.trim(), ignoreMissing);

export const listEntries = async (folder: string): Promise<string[]> =>
  (await readdir(pathOf(folder)).catch(ignoreMissing)) ?? [];

export const removeEntry = (entry: string): Promise<void> => rm(pathOf(entry), { force: true });

export async function writeEntry(entry: string, text: string): Promise<void> {
  const file = pathOf(entry);
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await chmod(pathOf(""), 0o700);
  await writeWhole(file, (output) => pipeline([`${text}\n`], output));
}
