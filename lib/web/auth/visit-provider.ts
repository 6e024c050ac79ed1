import { headers } from "next/headers";
import type { FormState } from "./forms";
import { authFor } from "./next-auth";
import { outsideProviders } from "./providers";
import { returnPath } from "./return-path";

/** Starts a visit to the form's `provider`, which ends at its `next`. */
export async function visitProvider(
  form: FormData,
  parameters?: Record<string, string>,
): Promise<FormState> {
  const provider = outsideProviders().find(({ id }) => id === form.get("provider"));
  if (!provider) return { error: "This site does not use that provider." };
  const options = { redirect: false, redirectTo: returnPath(form.get("next")) } as const;
  const visit: unknown = await authFor(await headers())
    .signIn(provider.id, options, parameters)
    .catch(() => undefined);
  // next-auth logs a failure, and may answer with its own error page.
  return typeof visit === "string" && new URL(visit).searchParams.has("client_id")
    ? { leaveFor: visit }
    : { error: `Could not reach ${provider.name}. Try again in a moment.` };
}
