import type { Dirent } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { pictureIn } from "@/lib/text/picture";
import { sniff } from "@/lib/text/sniff";
import { Failure } from "./failure";
import { type IgnoreRules, isIgnored, rulesFor, rulesInside } from "./ignore-rules";
import { chunksOf, readInput, unreadable } from "./input";
import { note } from "./output";

const SAMPLE_BYTES = 64 * 1024;
const MOST_NAMED = 5;
/** More would crowd out the text. */
const MOST_PICTURE_BYTES = LARGEST_PASTE / 2;

const isGit = (name: string): boolean => name.toLowerCase() === ".git";

async function* walk(folder: string, rules: IgnoreRules): AsyncGenerator<[string, Dirent]> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = path.join(folder, entry.name);
    if (isGit(entry.name) || isIgnored(rules, file, entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* walk(file, await rulesInside(file, rules));
    else yield [file, entry];
  }
}

/** Undefined for text. */
async function mimeTypeOf(file: string): Promise<string | undefined> {
  for await (const chunk of chunksOf(file)) {
    if (chunk.length === 0) continue;
    const found = sniff(chunk.subarray(0, SAMPLE_BYTES));
    return found && "mimeType" in found ? found.mimeType : undefined;
  }
  return undefined;
}

/** "text", "picture", or why it is skipped. */
async function kindOf(file: string, entry: Dirent): Promise<string> {
  // It may lead out of the folder, to what nobody meant to share.
  if (entry.isSymbolicLink()) return "a link";
  if (!entry.isFile()) return "not a file";
  const type = await mimeTypeOf(file);
  if (!type) return "text";
  if (!type.startsWith("image/")) return "binary";
  return pictureIn((await readInput(file)).bytes) ? "picture" : "binary";
}

async function sizeOf(files: string[]): Promise<number> {
  const all = await Promise.all(files.map((file) => stat(file)));
  return all.reduce((sum, { size }) => sum + size, 0);
}

/**
 * The text files that git would not ignore, and the pictures too if all then fit. It stops at one
 * more text file than `most`.
 */
export async function filesIn(folder: string, most: number): Promise<string[]> {
  const real = await realpath(folder);
  if (real.split(path.sep).some(isGit))
    throw new Failure("input", `${folder}: a .git folder is never sent. Name the files in it.`);
  const files: string[] = [];
  const pictures: string[] = [];
  const skipped: string[] = [];
  try {
    for await (const [found, entry] of walk(real, await rulesFor(real))) {
      const inside = path.relative(real, found);
      const file = folder.endsWith(path.sep) ? folder + inside : folder + path.sep + inside;
      const kind = await kindOf(file, entry);
      if (kind === "picture") pictures.push(file);
      else if (kind !== "text") skipped.push(`${file} (${kind})`);
      else if (files.push(file) > most) return files;
    }
  } catch (error) {
    throw unreadable((error as NodeJS.ErrnoException).path ?? folder, error);
  }
  if (files.length + pictures.length <= most && (await sizeOf(pictures)) <= MOST_PICTURE_BYTES)
    files.push(...pictures);
  else skipped.push(...pictures.map((file) => `${file} (too many images)`));
  if (files.length === 0)
    throw new Failure("input", `${folder}: has no text files, or .gitignore leaves them all out.`);
  const more = skipped.length > MOST_NAMED ? `, and ${skipped.length - MOST_NAMED} more` : "";
  if (skipped.length > 0) await note(`Skipped ${skipped.slice(0, MOST_NAMED).join(", ")}${more}.`);
  return files;
}
