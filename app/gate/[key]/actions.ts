"use server";

import { headers } from "next/headers";
import type { Attempt } from "@/components/reader/gate-state";
import { typedValue } from "@/lib/http/input/editor-form";
import { readerOf } from "@/lib/http/open-request";
import { withLinkLanguage } from "@/lib/http/pages/link-language";
import type { PageOutcome } from "@/lib/http/pages/page-handoff";
import { linkQueryOf } from "@/lib/http/pages/page-response";
import { viewOf } from "@/lib/http/pages/paste-view";
import { orUnavailable } from "@/lib/http/respond";
import { countOpening } from "@/lib/http/visits";
import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";

async function reveal(segment: string, typed: string): Promise<PageOutcome> {
  const reader = await readerOf(await headers());
  if ("refused" in reader) return reader;
  const password = typed || reader.password;
  const outcome = await openPaste(keyOf(segment), { ...reader, password }, { intent: "reveal" });
  countOpening(outcome, await headers());
  return outcome;
}

export async function revealAction(_previous: unknown, form: FormData): Promise<Attempt> {
  const segment = typedValue(form, "key");
  const opening = reveal(segment, typedValue(form, "password"));
  return {
    view: viewOf(
      withLinkLanguage(await orUnavailable(opening), segment),
      linkQueryOf(await headers()),
    ),
    from: { locked: form.has("password"), burns: form.has("burns") },
  };
}
