import { PICTURE_TYPES } from "@/lib/text/picture-type";
import { isUtf8 } from "node:buffer";
import { z } from "zod";
import type { AuthorNotes } from "@/lib/abuse/author-notes";
import type { Created } from "@/lib/pastes/create";
import type { FileDetails, OwnDetails, PasteDetails } from "@/lib/pastes/details";
import { runJson } from "@/lib/pastes/live/run";
import type { OpenedFile, OpenedPaste } from "@/lib/pastes/open";
import {
  mapOptions,
  optionsJson,
  OWNER_OPTIONS,
  ownerOptionsJson,
  STORED_OPTIONS,
} from "@/lib/pastes/options";
import { pagePath, rawPath } from "@/lib/pastes/paths";
import { totalSize } from "@/lib/pastes/total-size";
import { textOf } from "@/lib/text/decode";

const links = z.object({
  paste_id: z.string(),
  url: z.url(),
  raw_url: z.url(),
  expires_at: z.iso.datetime().nullable(),
});

const file = z.object({
  name: z.string().nullable(),
  language: z.string().nullable(),
  charset: z.string(),
  size: z.int().describe("In bytes"),
  image: z
    .object({ type: z.enum(PICTURE_TYPES), width: z.int(), height: z.int() })
    .nullable()
    .describe("Null for text. An image has no language, and its charset means nothing"),
  raw_url: z.url(),
});

const content = z.object({
  content: z.string().describe("Empty for an image or an age file"),
  content_base64: z.base64().optional().describe("The exact bytes, where they are not UTF-8 text"),
});

export const createdSchema = links.extend({
  delete_token: z.string(),
  max_size: z.int().optional().describe("The most bytes that a live paste may grow to"),
});

export const detailsSchema = links.extend({
  ...mapOptions(STORED_OPTIONS, "json", ({ rule }) => rule(z)),
  burn_after_reading: z.boolean().describe("It has a max_views, and its last reading burns it"),
  views_left: z.int().nullable().describe("Readings still to be had; null without a limit"),
  hidden: z.boolean().describe("Taken down; only its owner can read it"),
  password_protected: z.boolean(),
  encrypted: z.boolean().describe("Its sender encrypted it. Its one file is an age file"),
  revision: z.int(),
  author: z.string().nullable().describe("Its author's name, if it is signed or a team's"),
  created_at: z.iso.datetime(),
  edited_at: z.iso.datetime().nullable().describe("When its text last changed"),
  size: z.int().describe("Of all files, in bytes"),
  files: z.array(file),
  live: z.boolean().describe("It is still being written"),
  command: z.string().nullable().describe("The command line of a paste that is live, or was"),
  exit_code: z.int().nullable(),
  duration_seconds: z.number().nullable().describe("How long it was live"),
  abandoned: z.boolean().describe("Its writer vanished, and the site ended it"),
});

const ownerOptions = z.object(
  mapOptions(OWNER_OPTIONS, "json", ({ rule, about }) => rule(z).meta({ description: about })),
);

export const ownDetailsSchema = detailsSchema.extend(ownerOptions.shape);

const notes = z.object({
  hidden_reason: z.string().nullable(),
  appealed: z.boolean(),
  upheld_at: z.iso.datetime().nullable().describe("When a moderator last kept it hidden"),
  secrets: z
    .array(
      z.object({
        kind: z.string(),
        file: z.int().describe("From 0"),
        line: z.int(),
        in: z
          .enum(["title", "name"])
          .optional()
          .describe("If not in a file's text; the line is then 0"),
      }),
    )
    .nullable()
    .describe(
      "What looks like a key or token; null until the paste has been scanned, which an encrypted one never is",
    ),
});

/** The added fields are for the paste's author alone. A delete token does not get the owner's options. */
export const authorDetailsSchema = detailsSchema
  .extend(ownerOptions.partial().shape)
  .extend(notes.partial().shape);

export function notesJson(given: AuthorNotes): z.infer<typeof notes> {
  const { hiddenReason, appealed, upheldAt, secrets } = given;
  return {
    hidden_reason: hiddenReason,
    appealed,
    upheld_at: upheldAt?.toISOString() ?? null,
    secrets,
  };
}

export const revealedSchema = detailsSchema.extend({ files: z.array(file.extend(content.shape)) });

function linksJson(
  paste: Pick<Created, "key" | "expiresAt">,
  origin: string,
): z.infer<typeof links> {
  return {
    paste_id: paste.key,
    url: origin + pagePath(paste.key),
    raw_url: origin + rawPath(paste.key),
    expires_at: paste.expiresAt?.toISOString() ?? null,
  };
}

function fileJson(key: string, details: FileDetails, origin: string): z.infer<typeof file> {
  const { name, language, charset, size, image = null } = details;
  return { name, language, charset, size, image, raw_url: origin + rawPath(key, name) };
}

function contentJson(opened: OpenedFile, { gate }: OpenedPaste): z.infer<typeof content> {
  const { bytes, charset, image } = opened;
  if (image || gate.encrypted) return { content: "", content_base64: bytes.toString("base64") };
  return charset === "utf-8" && isUtf8(bytes)
    ? { content: bytes.toString() }
    : { content: textOf(opened), content_base64: bytes.toString("base64") };
}

export function createdJson(created: Created, origin: string): z.infer<typeof createdSchema> {
  return {
    ...linksJson(created, origin),
    delete_token: created.deleteToken,
    max_size: created.maxSize,
  };
}

export function detailsJson(paste: PasteDetails, origin: string): z.infer<typeof detailsSchema> {
  return {
    ...linksJson(paste, origin),
    ...optionsJson(paste),
    views_left: paste.gate.viewsLeft ?? null,
    hidden: paste.hidden,
    password_protected: paste.gate.locked,
    encrypted: paste.gate.encrypted ?? false,
    revision: paste.revision,
    author: paste.author,
    created_at: paste.createdAt.toISOString(),
    edited_at: paste.editedAt?.toISOString() ?? null,
    size: totalSize(paste.files),
    files: paste.files.map((each) => fileJson(paste.key, each, origin)),
    ...runJson(paste.run),
  };
}

export function ownDetailsJson(
  paste: OwnDetails,
  origin: string,
): z.infer<typeof ownDetailsSchema> {
  return { ...detailsJson(paste, origin), ...ownerOptionsJson(paste) };
}

export function revealedJson(paste: OpenedPaste, origin: string): z.infer<typeof revealedSchema> {
  return {
    ...detailsJson(paste, origin),
    files: paste.files.map((each) => ({
      ...fileJson(paste.key, each, origin),
      ...contentJson(each, paste),
    })),
  };
}
