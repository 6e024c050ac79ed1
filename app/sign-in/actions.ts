"use server";

import { z } from "zod";
import { signInWithPassword } from "@/lib/accounts/passwords";
import { answerWithSession, type FormState, visitProvider } from "@/lib/web/auth/forms";

const login = z.object({ email: z.string(), password: z.string() });

export async function signInAction(_previous: FormState, form: FormData): Promise<FormState> {
  return answerWithSession(form, login, signInWithPassword);
}

export async function providerAction(_previous: FormState, form: FormData): Promise<FormState> {
  return visitProvider(form);
}
