import { z } from "zod";
import { chosenPassword } from "@/lib/http/caller";
import { type Draft, draftFields, MAX_FILES } from "@/lib/pastes/draft";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { readJson } from "./json-body";

const file = z.strictObject({
  name: draftFields.name,
  content: z.string(),
  language: draftFields.language,
});

export const createBody = z
  .strictObject({
    content: z.string().optional().describe("The text of a paste of one file"),
    files: z.array(file).optional().describe(`Up to ${MAX_FILES}, in place of content`),
    title: draftFields.title,
    language: draftFields.language.describe("For files that name none; detected if left out"),
    visibility: draftFields.visibility,
    ttl_seconds: draftFields.ttlSeconds.describe("Null is never"),
    burn_after_reading: draftFields.burnAfterReading,
    password: draftFields.password,
  })
  .refine(
    ({ content, files }) => (content === undefined) !== (files === undefined),
    "Give either content or files",
  );

export async function readJsonDraft(
  request: Request,
  maxBytes: number,
): Promise<Draft | CreateRefusal> {
  const body = await readJson(request, createBody, maxBytes);
  if ("refused" in body) return body;

  const files = body.files ?? [{ content: body.content ?? "" }];
  return {
    files: files.map((each) => ({ ...each, language: each.language ?? body.language })),
    title: body.title,
    visibility: body.visibility,
    ttlSeconds: body.ttl_seconds,
    burnAfterReading: body.burn_after_reading,
    password: body.password ?? chosenPassword(request.headers),
  };
}
