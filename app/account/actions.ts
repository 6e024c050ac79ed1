"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { createOwnApiToken, revokeApiToken } from "@/lib/accounts/api-tokens";
import { changePassword } from "@/lib/accounts/passwords";
import { disconnectProvider } from "@/lib/accounts/providers";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import { revokeSession } from "@/lib/accounts/sessions";
import { passwordSchema } from "@/lib/accounts/users";
import { answerForm, type FormState } from "@/lib/http/auth/forms";
import { cleanLabel } from "@/lib/pastes/names";
import { type AccountHolder, requireHolder } from "./holder";

const row = z.object({ id: z.uuid() });
const provider = z.object({ provider: z.string().regex(/^\w+$/) });
const passwords = z.object({ current: z.string().default(""), password: passwordSchema });
const newToken = z.object({
  name: z
    .string()
    .transform((name) => cleanLabel(name) ?? "")
    .pipe(z.string().min(1, "must not be empty").max(100, "must have 100 characters or fewer")),
  days: z.coerce.number().int().min(0).max(365),
});

async function change<Fields extends object>(
  form: FormData,
  schema: z.ZodType<Fields>,
  work: (fields: Fields, holder: AccountHolder) => Promise<FormState | AccountRefusal | void>,
): Promise<FormState> {
  const holder = await requireHolder();
  const state = await answerForm<Fields, FormState>(
    form,
    schema,
    async (fields) => (await work(fields, holder)) ?? {},
  );
  if (!state.error) refresh();
  return state;
}

export async function changePasswordAction(_last: FormState, form: FormData): Promise<FormState> {
  const notice = "Your password is changed, and your other sessions are signed out.";
  return change(
    form,
    passwords,
    async (fields, holder) => (await changePassword(holder, fields)) ?? { notice },
  );
}

export async function revokeSessionAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, row, ({ id }, { member }) => revokeSession(member.id, id));
}

export async function disconnectAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, provider, (fields, { member }) =>
    disconnectProvider(member.id, fields.provider),
  );
}

export async function createTokenAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, newToken, async ({ name, days }, { member, sessionToken }) => {
    const options = { name, ttlSeconds: days * 86_400 };
    const created = await createOwnApiToken(member.id, sessionToken, options);
    return "refused" in created ? created : { newToken: created.token };
  });
}

export async function revokeTokenAction(_last: FormState, form: FormData): Promise<FormState> {
  return change(form, row, ({ id }, { member }) => revokeApiToken(member.id, id));
}
