"use server";

import { headers } from "next/headers";
import { readerOf } from "@/lib/http/caller";
import { typedValue } from "@/lib/http/input/editor-form";
import { type OutcomeView, viewOf } from "@/lib/http/paste-view";
import { orUnavailable } from "@/lib/http/respond";
import { openPaste } from "@/lib/pastes/open";

export async function revealAction(_previous: unknown, form: FormData): Promise<OutcomeView> {
  const reader = readerOf(await headers());
  const password = typedValue(form, "password") || reader.password;
  const opening = openPaste(typedValue(form, "key"), { ...reader, password }, { intent: "reveal" });
  return viewOf(await orUnavailable(opening));
}
