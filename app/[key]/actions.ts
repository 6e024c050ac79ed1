"use server";

import { headers } from "next/headers";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";
import type { PageOutcome } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { asSignedOut } from "@/lib/web/sign-in-first";
import { typedValue } from "@/lib/web/typed-value";
import { readerOf } from "@/lib/web/view/open-request";
import { viewOf } from "@/lib/web/view/page-view";
import type { Attempt } from "@/lib/web/view/paste-view";
import { countOpening } from "@/lib/web/visits";

async function reveal(segment: string, form: FormData): Promise<PageOutcome> {
  const reader = await readerOf(await headers());
  if ("refused" in reader) return reader;
  const password = typedValue(form, "password") || reader.password;
  // Only the page of an encrypted paste sends one, and can do anything with an age file.
  const keyProof = typedValue(form, "proof") || undefined;
  const outcome = await openPaste(
    keyOf(segment),
    { ...reader, password, keyProof },
    { intent: "reveal", takesAgeFile: keyProof !== undefined },
  );
  countOpening(outcome, await headers());
  return asSignedOut(outcome);
}

export async function revealAction(_previous: unknown, form: FormData): Promise<Attempt> {
  const segment = typedValue(form, "key");
  const sent = await headers();
  const opening = reveal(segment, form);
  return {
    view: await viewOf(await orUnavailable(opening), {
      segment,
      query: linkQueryOf(sent),
      headers: sent,
    }),
    from: { locked: form.has("password"), burns: form.has("burns") },
  };
}
