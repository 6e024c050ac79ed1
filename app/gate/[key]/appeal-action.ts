"use server";

import type { AppealState } from "@/components/abuse/appeal-form";
import { type AuthorNotes, authorNotes } from "@/lib/abuse/author-notes";
import { appeal, appealFields } from "@/lib/abuse/reports";
import { currentActor } from "@/lib/http/auth/signed-in";
import { typedValue } from "@/lib/http/input/editor-form";
import { validate } from "@/lib/http/input/validate";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";

async function answer(
  key: string,
  token: string,
  message?: string,
): Promise<AuthorNotes | Refusal> {
  const actor = await currentActor();
  if (message !== undefined) {
    const fields = validate(appealFields, { message });
    const refusal = "refused" in fields ? fields : await appeal(key, fields.message, actor, token);
    if (refusal) return refusal;
  }
  return authorNotes(key, actor, token);
}

/** A form without a message only asks why the paste is hidden. */
export async function appealAction(previous: AppealState, form: FormData): Promise<AppealState> {
  const token = typedValue(form, "token").trim();
  const message = form.has("message") ? typedValue(form, "message") : undefined;
  const outcome = await orUnavailable(answer(typedValue(form, "key"), token, message));
  return "refused" in outcome
    ? { notes: previous.notes, token, message, error: problemOf(outcome).detail }
    : { notes: outcome, token };
}
