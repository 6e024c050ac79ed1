import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { z } from "zod";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import type { Browser, NewSession } from "@/lib/accounts/sessions";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { platform } from "@/lib/platform/platform";
import { typedValue } from "@/lib/web/typed-value";
import { browserOf } from "./browser";
import { authFor } from "./next-auth";
import { scopeParameter } from "./provider-scope";
import { outsideProviders } from "./providers";
import { returnPath } from "./return-path";

export type FormState = {
  error?: string;
  /** For a browser without scripts, which has lost the form. Never a password. */
  typed?: Record<string, string>;
  notice?: string;
  /** Shown this once. */
  newToken?: string;
  /** A provider's page. */
  leaveFor?: string;
};

const ECHOED = ["email", "name", "scope", "days"];

function errorStateOf(refusal: Refusal, form: FormData): FormState {
  return {
    error: problemOf(refusal).detail,
    typed: Object.fromEntries(ECHOED.map((name) => [name, typedValue(form, name)])),
  };
}

/** Checks the form, does the work, and puts any refusal or failed store into words. */
export async function answerForm<Fields extends object, Done extends object>(
  form: FormData,
  schema: z.ZodType<Fields>,
  work: (fields: Fields) => Promise<Done | AccountRefusal>,
): Promise<Done | FormState> {
  const fields = validate(schema, Object.fromEntries(form));
  const outcome = isRefusal(fields) ? fields : await orUnavailable(work(fields));
  return isRefusal(outcome) ? errorStateOf(outcome, form) : outcome;
}

const isRefusal = (outcome: object): outcome is Refusal => "refused" in outcome;

/** For a form that ends signed in, at the page named by its `next` field. */
export async function answerWithSession<Fields extends object>(
  form: FormData,
  schema: z.ZodType<Fields>,
  start: (fields: Fields, browser: Browser) => Promise<NewSession | AccountRefusal>,
): Promise<FormState> {
  const request = await headers();
  const outcome = await answerForm<Fields, NewSession>(form, schema, (fields) =>
    start(fields, browserOf(request)),
  );
  if (!("sessionToken" in outcome)) return outcome;
  await authFor(request, outcome).signIn("credentials", { redirect: false, redirectTo: "/" });
  return redirect(returnPath(form.get("next")));
}

/** Starts a visit to the form's `provider`, which ends at its `next`. */
export async function visitProvider(
  form: FormData,
  parameters?: Record<string, string>,
): Promise<FormState> {
  const provider = outsideProviders().find(({ id }) => id === form.get("provider"));
  if (!provider) return { error: "This site does not use that provider." };
  const options = { redirect: false, redirectTo: returnPath(form.get("next")) } as const;
  const auth = authFor(await headers());
  const visit = await scopeParameter(provider.id)
    .then((scope): unknown => auth.signIn(provider.id, options, { ...scope, ...parameters }))
    .catch((error: unknown) => platform().log.warn({ error }, "A sign-in could not start"));
  // next-auth may answer a failure with its own error page.
  return typeof visit === "string" && new URL(visit).searchParams.has("client_id")
    ? { leaveFor: visit }
    : { error: `Could not reach ${provider.name}. Try again in a moment.` };
}
