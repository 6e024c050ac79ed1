"use server";

import type { AppealState } from "@/components/abuse/appeal-form";
import { type AuthorNotes, authorNotes } from "@/lib/abuse/author-notes";
import { appeal, appealFields } from "@/lib/abuse/reports";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { currentActor, formSender, requireMember } from "@/lib/web/auth/signed-in";
import { explainAbsence } from "@/lib/web/explain-absence";
import { typedValue } from "@/lib/web/typed-value";

async function answer(
  key: string,
  token: string,
  message?: string,
): Promise<AuthorNotes | Refusal> {
  const actor = await currentActor();
  const fields = message === undefined ? undefined : validate(appealFields, { message });
  if (fields && "refused" in fields) return fields;
  const refusal = fields && (await appeal(key, fields.message, actor, token));
  const outcome = refusal ?? (await authorNotes(key, actor, token));
  return "refused" in outcome
    ? explainAbsence(outcome, key, { ...actor, deleteToken: token })
    : outcome;
}

/** A form without a message only asks why the paste is hidden. */
export async function appealAction(previous: AppealState, form: FormData): Promise<AppealState> {
  const token = typedValue(form, "token").trim();
  const message = form.has("message") ? typedValue(form, "message") : undefined;
  // Only a signed-in owner is given the appeal's form without showing a token.
  if (message !== undefined && !token) {
    const owner = await formSender(requireMember);
    if ("error" in owner) return { ...owner, notes: previous.notes, message };
  }
  const outcome = await orUnavailable(answer(typedValue(form, "key"), token, message));
  return "refused" in outcome
    ? { notes: previous.notes, token, message, error: problemOf(outcome).detail }
    : { notes: outcome, token };
}
