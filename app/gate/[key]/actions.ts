"use server";

import { headers } from "next/headers";
import type { Attempt } from "@/components/reader/gate-state";
import { readerOf } from "@/lib/http/caller";
import { typedValue } from "@/lib/http/input/editor-form";
import { withLinkLanguage } from "@/lib/http/link-language";
import { viewOf } from "@/lib/http/paste-view";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";

export async function revealAction(_previous: unknown, form: FormData): Promise<Attempt> {
  const reader = readerOf(await headers());
  const segment = typedValue(form, "key");
  const password = typedValue(form, "password") || reader.password;
  const opening = openPaste(keyOf(segment), { ...reader, password }, { intent: "reveal" });
  return {
    view: viewOf(withLinkLanguage(await orUnavailable(opening), segment)),
    from: { locked: form.has("password"), burns: form.has("burns") },
  };
}
