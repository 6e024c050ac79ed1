"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { signInWithPassword } from "@/lib/accounts/passwords";
import { answerWithSession, type FormState } from "@/lib/http/auth/forms";
import { authFor } from "@/lib/http/auth/next-auth";
import { outsideProviders } from "@/lib/http/auth/providers";
import { returnPath } from "@/lib/http/auth/return-path";

const login = z.object({ email: z.string(), password: z.string() });

export async function signInAction(_previous: FormState, form: FormData): Promise<FormState> {
  return answerWithSession(form, login, signInWithPassword);
}

/** Starts a visit to a provider: to sign in, or for a member to connect it. */
export async function providerAction(_previous: FormState, form: FormData): Promise<FormState> {
  const provider = outsideProviders().find(({ id }) => id === form.get("provider"));
  if (!provider) return { error: "This site does not use that provider." };
  const options = { redirect: false, redirectTo: returnPath(form.get("next")) } as const;
  const visit: unknown = await authFor(await headers())
    .signIn(provider.id, options)
    .catch(() => undefined);
  // next-auth logs a failure, and may answer with its own error page.
  return typeof visit === "string" && new URL(visit).searchParams.has("client_id")
    ? { leaveFor: visit }
    : { error: `Could not reach ${provider.name}. Try again in a moment.` };
}
