"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { changeName } from "@/lib/abuse/change-name";
import { createOwnApiToken, revokeApiToken } from "@/lib/accounts/api-tokens";
import { nameSchema } from "@/lib/accounts/names";
import { changePassword, type Holder } from "@/lib/accounts/passwords";
import { disconnectProvider } from "@/lib/accounts/providers";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import { SCOPES } from "@/lib/accounts/scopes";
import { revokeSession } from "@/lib/accounts/sessions";
import { passwordSchema } from "@/lib/accounts/users";
import { deleteOwnAccount } from "@/lib/pastes/delete-account";
import { answerForm, type FormState, visitProvider } from "@/lib/web/auth/forms";
import { setMemberHint } from "@/lib/web/auth/next-auth";
import { formSender } from "@/lib/web/auth/signed-in";
import { tokenName } from "@/lib/web/auth/token-name";
import { requireHolder } from "./holder";

const row = z.object({ id: z.uuid() });
const provider = z.object({ provider: z.string().regex(/^\w+$/) });
const proof = z.object({ current: z.string().default("") });
const passwords = proof.extend({ password: passwordSchema });
const newToken = z.object({
  name: tokenName,
  scope: z.enum(SCOPES).default("all"),
  days: z.coerce.number().int().min(0).max(365),
});

async function change<Fields extends object>(
  form: FormData,
  schema: z.ZodType<Fields>,
  work: (fields: Fields, holder: Holder) => Promise<FormState | AccountRefusal | void>,
): Promise<FormState> {
  const holder = await formSender(requireHolder);
  if ("error" in holder) return holder;
  const state = await answerForm<Fields, FormState>(form, schema, async (fields) => {
    const outcome = (await work(fields, holder)) ?? {};
    // The page is older than the sign-in was good for. Made again, it offers to confirm.
    if ("refused" in outcome && outcome.refused === "proof_required") refresh();
    return outcome;
  });
  if (!state.error) refresh();
  return state;
}

export async function changeNameAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, z.object({ name: nameSchema }), async ({ name }, { member }) => {
    const notice = name ? "Your name is saved." : "You now have no chosen name.";
    return (await changeName(member, name)) ?? { notice };
  });
}

export async function changePasswordAction(_last: FormState, form: FormData): Promise<FormState> {
  const notice =
    "Your password is changed, and your other sessions are signed out. API tokens still work.";
  return change(
    form,
    passwords,
    async (fields, holder) => (await changePassword(holder, fields)) ?? { notice },
  );
}

export async function revokeSessionAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, row, ({ id }, { member }) => revokeSession(member.id, id));
}

export async function connectAction(_last: FormState, form: FormData): Promise<FormState> {
  // Without a session, the same visit would make a second account.
  const holder = await formSender(requireHolder);
  return "error" in holder ? holder : visitProvider(form);
}

/** Has the provider ask again, where it would wave a known browser through. */
export async function confirmAction(_last: FormState, form: FormData): Promise<FormState> {
  const holder = await formSender(requireHolder);
  if ("error" in holder) return holder;
  // GitHub and Google offer no more than their account picker.
  const prompt = form.get("provider") === "oidc" ? "login" : "select_account";
  return visitProvider(form, { prompt });
}

export async function disconnectAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, provider, (fields, { member }) =>
    disconnectProvider(member.id, fields.provider),
  );
}

export async function createTokenAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, newToken, async ({ name, scope, days }, { member, sessionToken }) => {
    const options = { name, scope, ttlSeconds: days * 86_400 };
    const created = await createOwnApiToken(member.id, sessionToken, options);
    return "refused" in created ? created : { newToken: created.token };
  });
}

export async function revokeTokenAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, row, ({ id }, { member }) => revokeApiToken(member.id, id));
}

export async function leaveAction(_last: FormState, form: FormData): Promise<FormState> {
  const state = await change(form, proof, ({ current }, holder) =>
    deleteOwnAccount(holder, current),
  );
  if (state.error) return state;
  await setMemberHint(false);
  return redirect("/goodbye");
}
