import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import type { Removed } from "@/lib/images/without-location";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { codeOf, Failure, failureOf } from "./failure";
import { readUpTo } from "./read-up-to";
import { unpacked } from "./unpack";

/** `name` is what the paste calls it, and `label` what a message does. */
export type InputFile = {
  name: string | null;
  label: string;
  bytes: Buffer;
  /** Nobody named it: it came with its folder. */
  inFolder?: boolean;
  removed?: Removed;
};

export const STANDARD_INPUT = "-";

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EACCES: "permission denied",
  Z_BUF_ERROR: "the gzip data is cut off",
  Z_DATA_ERROR: "the gzip data is damaged",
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

export const exists = (file: string): boolean => statsOf(file) !== undefined;

export const isFolder = (file: string): boolean =>
  file !== STANDARD_INPUT && statsOf(file)?.isDirectory() === true;

export const labelOf = (file: string): string =>
  file === STANDARD_INPUT ? "standard input" : file;

export function unreadable(file: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const reason = REASONS[codeOf(error) ?? ""] ?? failureOf(error).message;
  return new Failure("input", `${labelOf(file)}: ${reason}.`);
}

function open(file: string): Readable {
  // Node would give a folder on standard input as an empty stream.
  if (statsOf(file)?.isDirectory()) throw new Error("is a folder");
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file);
}

/** The exact bytes. It holds more than any paste can only if the file does, and then not all. */
export async function readInput(file: string): Promise<InputFile> {
  try {
    const bytes = await readUpTo(open(file), LARGEST_PASTE);
    return {
      name: file === STANDARD_INPUT ? null : path.basename(file),
      label: labelOf(file),
      bytes,
    };
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** What a paste takes from a file, piece by piece. */
export async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* unpacked(open(file));
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** A pipe, such as `<(cmd)`, or what is typed. A file can be read again, even a redirected one. */
export function isFleeting(file: string): boolean {
  const stats = statsOf(file);
  if (file === STANDARD_INPUT && process.stdin.isTTY) return true;
  return stats !== undefined && (stats.isFIFO() || stats.isSocket());
}
