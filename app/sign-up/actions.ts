"use server";

import { z } from "zod";
import { startSession } from "@/lib/accounts/sessions";
import { signUp } from "@/lib/accounts/sign-up";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import { answerWithSession, type FormState } from "@/lib/web/auth/forms";

const newLogin = z.object({ email: emailSchema, password: passwordSchema });

export async function signUpAction(_previous: FormState, form: FormData): Promise<FormState> {
  return answerWithSession(form, newLogin, async (login, browser) => {
    const member = await signUp(login, browser.network);
    return "refused" in member ? member : startSession(member.id, browser);
  });
}
