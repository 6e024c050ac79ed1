import { z } from "zod";
import { chosenPassword, keyProofIn } from "@/lib/http/credentials";
import { readJson } from "@/lib/http/json-body";
import type { Incoming } from "@/lib/http/message";
import type { Changes } from "@/lib/pastes/changes";
import { commandField, type Draft, fileFields, LIVE_HELP } from "@/lib/pastes/draft";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { OPTIONS, tagList, withDefaults } from "@/lib/pastes/options";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { askedToEncrypt, wrongFieldsIn } from "./asked-to-encrypt";
import { commandIsLive, liveIn, optionsIn, withJsonOptions } from "./options";

const file = z
  .strictObject({
    name: fileFields.name,
    content: z.string().optional(),
    content_base64: z
      .base64()
      .optional()
      .describe("Exact bytes, such as an image's, in place of content"),
    language: fileFields.language,
    charset: fileFields.charset.describe("A WHATWG label for content_base64; detected if left out"),
  })
  .refine(
    ({ content, content_base64 }) => (content === undefined) !== (content_base64 === undefined),
    "must have either content or content_base64",
  );

const fields = {
  content: z.string().optional().describe("The text of a paste of one file"),
  files: z.array(file).optional().describe(`Up to ${MAX_FILES}, in place of content`),
  language: fileFields.language.describe("For files that name none; detected if left out"),
  charset: fileFields.charset.describe("For bytes that name none; detected if left out"),
};

const ONE_OF = "Give either content or files";

const liveFields = { live: z.boolean().optional().describe(LIVE_HELP), command: commandField };

export const createBody = withJsonOptions({ ...fields, ...liveFields }, "create")
  .refine(
    ({ content, files, live }) =>
      content === undefined ? files !== undefined || live : files === undefined,
    ONE_OF,
  )
  .check(commandIsLive);

const editFields = {
  ...fields,
  add_tags: OPTIONS.tags.rule(z).optional().describe("Added to the tags that it has"),
  remove_tags: tagList(z).optional().describe("Taken from the tags that it has"),
  base_revision: z.int().min(1).optional().describe("The revision that was edited"),
};

export const reviseBody = withJsonOptions(editFields, "edit").refine(
  ({ content, files }) => content === undefined || files === undefined,
  ONE_OF,
);

/** What a body asks for. What it leaves out is absent. */
function changesOf(body: z.output<typeof reviseBody>, { headers }: Incoming): Changes {
  const { content, language, charset, base_revision: baseRevision } = body;
  const files = body.files?.map(({ content, content_base64 = "", ...labels }) => ({
    charset,
    ...labels,
    content: content ?? Buffer.from(content_base64, "base64"),
  }));
  const options = { password: chosenPassword(headers), ...optionsIn(body, "json") };
  return { ...options, content, files, language, charset, baseRevision };
}

export async function readJsonDraft(
  request: Incoming,
  maxBytes: number,
): Promise<Draft | CreateRefusal> {
  const body = await readJson(request, createBody, maxBytes);
  if ("refused" in body) return body;
  const { content = "", language, charset, files, ...given } = changesOf(body, request);
  return {
    ...withDefaults(given),
    ...liveIn(body),
    password: given.password ?? chosenPassword(request.headers) ?? null,
    files: files?.map((each) => ({ ...each, language: each.language ?? language })) ?? [
      { content, language, charset },
    ],
  };
}

export async function readJsonChanges(
  request: Incoming,
  maxBytes: number,
): Promise<Changes | CreateRefusal> {
  const body = await readJson(request, reviseBody, maxBytes);
  const misled = askedToEncrypt(request, wrongFieldsIn(body));
  if (misled) return misled;
  if ("refused" in body) return body;
  return {
    ...changesOf(body, request),
    keyProof: keyProofIn(request.headers),
    retag: { add: body.add_tags, remove: body.remove_tags },
  };
}
