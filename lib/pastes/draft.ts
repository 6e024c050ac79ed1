import { z } from "zod";
import { charsetOfLabel } from "@/lib/text/charset-names";
import { languageId } from "@/lib/text/languages";

export const MAX_FILES = 50;
const MAX_TITLE_LENGTH = 200;
const MAX_NAME_LENGTH = 255;
const MAX_PASSWORD_LENGTH = 1024;

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export type Visibility = z.infer<typeof draftFields.visibility>;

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

/** What every way in builds, from values that have passed `draftFields`. */
export type Draft = {
  files: DraftFile[];
  title?: string | null;
  visibility: Visibility;
  ttlSeconds: number | null;
  burnAfterReading: boolean;
  password?: string | null;
};

const upTo = (length: number): z.ZodString =>
  z.string().max(length, `must have at most ${length} characters`);

/** The rule and the default for each part of a draft. Ways in differ only in what they call them. */
export const draftFields = {
  title: upTo(MAX_TITLE_LENGTH).nullish(),
  name: upTo(MAX_NAME_LENGTH).nullish(),
  language: z
    .string()
    .refine(
      (name) => name === "auto" || languageId(name) !== undefined,
      "is not one that Offcut knows; leave it out to have it detected",
    )
    .nullish(),
  /** Gives the label's canonical name. */
  charset: z
    .string()
    .refine(
      (label) => charsetOfLabel(label) !== undefined,
      "is not one that Offcut can read; use a label such as windows-1252 or shift_jis",
    )
    .overwrite((label) => charsetOfLabel(label) ?? label)
    .optional(),
  visibility: z.enum(["public", "unlisted", "private"]).default("unlisted"),
  ttlSeconds: z
    .int("must be a whole number of seconds")
    .min(1, "must be 1 second or more")
    .max(100 * YEAR_SECONDS, "must be at most 100 years")
    .nullable()
    .default(YEAR_SECONDS),
  burnAfterReading: z.boolean().default(false),
  password: upTo(MAX_PASSWORD_LENGTH).min(1, "must not be empty").nullish(),
};

export const expiryAfter = (ttlSeconds: number | null, from = new Date()): Date | null =>
  ttlSeconds === null ? null : new Date(from.getTime() + ttlSeconds * 1000);
