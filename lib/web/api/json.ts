import { z } from "zod";
import { chosenPassword } from "@/lib/http/credentials";
import { readJson } from "@/lib/http/json-body";
import type { Incoming } from "@/lib/http/message";
import type { Changes } from "@/lib/pastes/changes";
import { type Draft, draftFields, type DraftFile, MAX_FILES } from "@/lib/pastes/draft";
import type { CreateRefusal } from "@/lib/pastes/refusal";

const file = z
  .strictObject({
    name: draftFields.name,
    content: z.string().optional(),
    content_base64: z.base64().optional().describe("Exact bytes, in place of content"),
    language: draftFields.language,
    charset: draftFields.charset.describe(
      "A WHATWG label for content_base64; detected if left out",
    ),
  })
  .refine(
    ({ content, content_base64 }) => (content === undefined) !== (content_base64 === undefined),
    "must have either content or content_base64",
  );

function draftFileOf(given: z.output<typeof file>, charset: string | undefined): DraftFile {
  const { content, content_base64 = "", ...labels } = given;
  return { charset, ...labels, content: content ?? Buffer.from(content_base64, "base64") };
}

const fields = z.strictObject({
  content: z.string().optional().describe("The text of a paste of one file"),
  files: z.array(file).optional().describe(`Up to ${MAX_FILES}, in place of content`),
  title: draftFields.title,
  language: draftFields.language.describe("For files that name none; detected if left out"),
  charset: draftFields.charset.describe("For bytes that name none; detected if left out"),
  visibility: draftFields.visibility,
  ttl_seconds: draftFields.ttlSeconds.describe("Null is never"),
  burn_after_reading: draftFields.burnAfterReading,
  password: draftFields.password,
});

const ONE_OF = "Give either content or files";

export const createBody = fields.refine(
  ({ content, files }) => (content === undefined) !== (files === undefined),
  ONE_OF,
);

export const reviseBody = fields
  .extend({
    visibility: draftFields.visibility.unwrap().optional(),
    ttl_seconds: draftFields.ttlSeconds.unwrap().optional().describe("From now; null is never"),
    burn_after_reading: z.boolean().optional(),
    password: draftFields.password.describe("Null removes it"),
    base_revision: z.int().min(1).optional().describe("The revision that was edited"),
  })
  .refine(({ content, files }) => content === undefined || files === undefined, ONE_OF);

export async function readJsonDraft(
  request: Incoming,
  maxBytes: number,
): Promise<Draft | CreateRefusal> {
  const body = await readJson(request, createBody, maxBytes);
  if ("refused" in body) return body;

  const files = body.files ?? [{ content: body.content ?? "" }];
  return {
    files: files.map((each) => ({
      ...draftFileOf(each, body.charset),
      language: each.language ?? body.language,
    })),
    title: body.title,
    visibility: body.visibility,
    ttlSeconds: body.ttl_seconds,
    burnAfterReading: body.burn_after_reading,
    password: body.password ?? chosenPassword(request.headers),
  };
}

export async function readJsonChanges(
  request: Incoming,
  maxBytes: number,
): Promise<Changes | CreateRefusal> {
  const body = await readJson(request, reviseBody, maxBytes);
  if ("refused" in body) return body;
  const { ttl_seconds, burn_after_reading, base_revision, files, ...named } = body;
  return {
    password: chosenPassword(request.headers),
    ...named,
    files: files?.map((each) => draftFileOf(each, body.charset)),
    ttlSeconds: ttl_seconds,
    burnAfterReading: burn_after_reading,
    baseRevision: base_revision,
  };
}
