import { apiWriterOf } from "@/lib/http/caller";
import { keyProofIn } from "@/lib/http/credentials";
import type { HeaderValues } from "@/lib/http/headers";
import { readIdempotencyKey } from "@/lib/http/idempotency-key";
import type { Incoming } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { respondJson, respondLine } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { createOnce, turnedAway } from "@/lib/pastes/create-once";
import type { Draft } from "@/lib/pastes/draft";
import { handler } from "@/lib/web/handler";
import { askedToEncrypt, wrongFieldsIn } from "./asked-to-encrypt";
import { readJsonDraft } from "./json";
import { createdJson } from "./paste-json";
import { readUploadDraft } from "./upload";

type Created = Promise<ReturnType<typeof createdJson> | Refusal>;

/** For every way in whose sender is known before the body is read. */
async function createRequested(
  request: Incoming,
  readDraft: (maxBytes: number) => Promise<Draft | Refusal>,
): Created {
  const { headers } = request;
  const actor = await apiWriterOf(headers, "create");
  if ("refused" in actor) return actor;
  const keyed = readIdempotencyKey(headers);
  if ("refused" in keyed) return keyed;
  const { idempotencyKey } = keyed;
  const draft =
    (await turnedAway(actor, idempotencyKey)) ?? (await readDraft(maxPasteBytes(actor)));
  const misled = askedToEncrypt(request, wrongFieldsIn(draft));
  if (misled) return misled;
  const created =
    "refused" in draft
      ? draft
      : await createOnce({ ...draft, keyProof: keyProofIn(headers) }, actor, idempotencyKey);
  return "refused" in created ? created : createdJson(created, originOf(headers));
}

export const createUploaded = (request: Incoming, name?: string): Created =>
  createRequested(request, (maxBytes) => readUploadDraft(request, name, maxBytes));

const headersOf = ({ url, max_size }: ReturnType<typeof createdJson>): HeaderValues => ({
  location: url,
  ...(max_size && { "x-max-size": String(max_size) }),
});

export const createFromJson = handler(async (request) => {
  const paste = await createRequested(request, (maxBytes) => readJsonDraft(request, maxBytes));
  return "refused" in paste ? paste : respondJson(201, paste, headersOf(paste));
});

export const createFromUpload = handler<{ name?: string[] }>(async (request, { name }) => {
  const paste = await createUploaded(request, name?.[0]);
  if ("refused" in paste) return paste;
  return respondLine(201, paste.url, {
    ...headersOf(paste),
    "x-delete-token": paste.delete_token,
    "x-expires-at": paste.expires_at ?? "never",
    // An older server ignores the proof, and a client must be able to tell.
    ...(keyProofIn(request.headers) && { "x-encrypted": "1" }),
  });
});
