"use server";

import { headers } from "next/headers";
import { after } from "next/server";
import { z } from "zod";
import { requestSignUp } from "@/lib/accounts/mailed-links";
import { startSession } from "@/lib/accounts/sessions";
import { signUp } from "@/lib/accounts/sign-up";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import { guestActorOf } from "@/lib/http/caller";
import { answerForm, answerWithSession, type FormState } from "@/lib/web/auth/forms";

const newLogin = z.object({ email: emailSchema, password: passwordSchema });

export async function signUpAction(_previous: FormState, form: FormData): Promise<FormState> {
  return answerWithSession(form, newLogin, async (login, browser) => {
    const member = await signUp(login, browser.network);
    return "refused" in member ? member : startSession(member.id, browser);
  });
}

export async function signUpByMailAction(_previous: FormState, form: FormData): Promise<FormState> {
  const { network } = guestActorOf(await headers());
  return answerForm(form, newLogin.pick({ email: true }), async ({ email }) => {
    const notice = `A link is on its way to ${email}. Open it to choose your password.`;
    return (await requestSignUp(email, network, after)) ?? { notice };
  });
}
