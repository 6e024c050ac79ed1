import { createReadStream, fstatSync } from "node:fs";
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
  EISDIR: "is a folder; name the files in it",
  EACCES: "permission denied",
};

export const TOO_LARGE = new Failure(
  "tooLarge",
  `The paste is too large. No server takes more than ${LARGEST_PASTE} bytes.`,
);

/** Holds more than `limit` only if the file does, and then not all of it. */
export async function readInput(file: string, limit = LARGEST_PASTE): Promise<InputFile> {
  const isStandard = file === STANDARD_INPUT;
  const label = isStandard ? "standard input" : file;
  try {
    const bytes = await readUpTo(isStandard ? process.stdin : createReadStream(file), limit);
    return { name: isStandard ? null : path.basename(file), label, bytes };
  } catch (error) {
    const reason = REASONS[codeOf(error) ?? ""] ?? failureOf(error).message;
    throw new Failure("input", `${label}: ${reason}.`);
  }
}

/** What was redirected from a file can be read again. */
export const standardInputIsFleeting = (): boolean => !fstatSync(0).isFile();
