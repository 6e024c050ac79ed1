"use server";

import { headers } from "next/headers";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";
import { typedValue } from "@/lib/web/editor/editor-form";
import type { PageOutcome } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { asSignedOut } from "@/lib/web/sign-in-first";
import { readerOf } from "@/lib/web/view/open-request";
import { viewOf } from "@/lib/web/view/page-view";
import type { Attempt } from "@/lib/web/view/paste-view";
import { countOpening } from "@/lib/web/visits";

async function reveal(segment: string, typed: string): Promise<PageOutcome> {
  const reader = await readerOf(await headers());
  if ("refused" in reader) return reader;
  const password = typed || reader.password;
  const outcome = await openPaste(keyOf(segment), { ...reader, password }, { intent: "reveal" });
  countOpening(outcome, await headers());
  return asSignedOut(outcome);
}

export async function revealAction(_previous: unknown, form: FormData): Promise<Attempt> {
  const segment = typedValue(form, "key");
  const sent = await headers();
  const opening = reveal(segment, typedValue(form, "password"));
  return {
    view: await viewOf(await orUnavailable(opening), {
      segment,
      query: linkQueryOf(sent),
      headers: sent,
    }),
    from: { locked: form.has("password"), burns: form.has("burns") },
  };
}
