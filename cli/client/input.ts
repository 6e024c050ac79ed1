import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { codeOf, Failure, failureOf } from "./failure";
import { readUpTo } from "./read-up-to";

/** `name` is what the paste calls it, and `label` what a message does. */
export type InputFile = { name: string | null; label: string; bytes: Buffer };

export const STANDARD_INPUT = "-";

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EACCES: "permission denied",
};

export const TOO_LARGE = new Failure(
  "tooLarge",
  `The paste is too large. No server takes more than ${LARGEST_PASTE} bytes.`,
);

function statsOf(file: string): Stats | undefined {
  try {
    return file === STANDARD_INPUT ? fstatSync(0) : statSync(file);
  } catch {
    return undefined;
  }
}

/** Holds more than `limit` only if the file does, and then not all of it. */
export async function readInput(file: string, limit = LARGEST_PASTE): Promise<InputFile> {
  const isStandard = file === STANDARD_INPUT;
  const label = isStandard ? "standard input" : file;
  try {
    // Node would give a folder on standard input as an empty stream.
    if (statsOf(file)?.isDirectory()) throw new Error("is a folder; name the files in it");
    const bytes = await readUpTo(isStandard ? process.stdin : createReadStream(file), limit);
    return { name: isStandard ? null : path.basename(file), label, bytes };
  } catch (error) {
    const reason = REASONS[codeOf(error) ?? ""] ?? failureOf(error).message;
    throw new Failure("input", `${label}: ${reason}.`);
  }
}

export const canHoldText = (file: string): boolean => statsOf(file)?.isDirectory() === false;

/** A pipe, such as `<(cmd)`, or what is typed. A file can be read again, even a redirected one. */
export function isFleeting(file: string): boolean {
  const stats = statsOf(file);
  if (file === STANDARD_INPUT && process.stdin.isTTY) return true;
  return stats !== undefined && (stats.isFIFO() || stats.isSocket());
}
