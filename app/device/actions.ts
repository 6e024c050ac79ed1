"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { answerLogin } from "@/lib/accounts/device-login";
import { SCOPES } from "@/lib/accounts/scopes";
import { answerForm, type FormState } from "@/lib/web/auth/forms";
import { formSender } from "@/lib/web/auth/signed-in";
import { requireApprover } from "./approver";

const fields = z.object({
  code: z.string(),
  shownTo: z.string(),
  state: z.enum(["approved", "denied"]),
  scope: z.enum(SCOPES).optional(),
});

export async function answerLoginAction(_last: FormState, form: FormData): Promise<FormState> {
  const approver = await formSender(requireApprover);
  if ("error" in approver) return approver;
  const state: FormState = await answerForm(form, fields, async ({ code, shownTo, ...answer }) =>
    shownTo === approver.userId
      ? ((await answerLogin(code, answer, approver)) ?? {})
      : { error: `You are now signed in as ${approver.email}. Load this page again.` },
  );
  if (!state.error) refresh();
  return state;
}
