"use server";

import { z } from "zod";
import { redeemAccountLink } from "@/lib/accounts/links";
import { startSession } from "@/lib/accounts/sessions";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import { answerWithSession, type FormState } from "@/lib/web/auth/forms";

const choice = z.object({ token: z.string(), email: emailSchema, password: passwordSchema });

export async function setPasswordAction(_previous: FormState, form: FormData): Promise<FormState> {
  return answerWithSession(form, choice, async ({ token, ...login }, browser) => {
    const member = await redeemAccountLink(token, login, browser.network);
    return "refused" in member ? member : startSession(member.id, browser);
  });
}
