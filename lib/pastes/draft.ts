import { z } from "zod";
import { charsetOfLabel } from "@/lib/text/charset-names";
import { languageId } from "@/lib/text/languages";
import { MAX_COMMAND_LENGTH } from "./live/run";
import type { Options } from "./options";

const MAX_NAME_LENGTH = 255;

export type DraftFile = {
  name?: string | null;
  language?: string | null;
  /** A string was typed, and is text by definition. Bytes were uploaded, and are kept as they are. */
  content: string | Uint8Array;
  /** A canonical name, which overrules detection. It is about bytes: a string is stored as UTF-8. */
  charset?: string;
  /** From a `Content-Type`. Programs send one by habit, so a byte order mark or UTF-8 overrules it. */
  claimedCharset?: string;
};

/** What every way in builds, from values that have passed their rules. */
export type Draft = Options & {
  files: DraftFile[];
  /** More text will be appended. */
  live?: { command: string | null };
  /** Its sender has encrypted it, under the key that this is the proof of. */
  keyProof?: string;
};

/** The rule for each of a file's labels. */
export const fileFields = {
  name: z.string().max(MAX_NAME_LENGTH).nullish(),
  language: z
    .string()
    .refine(
      (name) => name === "auto" || languageId(name) !== undefined,
      "is not one that this site knows; leave it out to have it detected",
    )
    .nullish(),
  /** Gives the label's canonical name. */
  charset: z
    .string()
    .refine(
      (label) => charsetOfLabel(label) !== undefined,
      "is not one that this site can read; use a label such as windows-1252 or shift_jis",
    )
    .overwrite((label) => charsetOfLabel(label) ?? label)
    .optional(),
};

export const commandField = z
  .string()
  .max(MAX_COMMAND_LENGTH)
  .optional()
  .describe("With live: the command line whose output this is");

export const LIVE_HELP =
  "It starts with this text, or none, and grows by appends until it is finished";

export const expiryAfter = (ttlSeconds: number | null, from = new Date()): Date | null =>
  ttlSeconds === null ? null : new Date(from.getTime() + ttlSeconds * 1000);
