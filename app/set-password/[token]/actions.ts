"use server";

import { z } from "zod";
import { redeemAccountLink } from "@/lib/accounts/links";
import { startSession } from "@/lib/accounts/sessions";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import { answerWithSession, type FormState } from "@/lib/web/auth/forms";

const entry = z.object({ token: z.string(), email: emailSchema });
const choice = entry.extend({ password: passwordSchema });

const redeem = (form: FormData, schema: typeof entry | typeof choice): Promise<FormState> =>
  answerWithSession(form, schema, async ({ token, ...chosen }, browser) => {
    const member = await redeemAccountLink(token, chosen, browser.network);
    return "refused" in member ? member : startSession(member.id, browser);
  });

export async function setPasswordAction(_previous: FormState, form: FormData): Promise<FormState> {
  return redeem(form, choice);
}

/** For a site without passwords, where the link itself signs in. */
export async function enterAction(_previous: FormState, form: FormData): Promise<FormState> {
  return redeem(form, entry);
}
