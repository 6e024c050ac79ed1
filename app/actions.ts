"use server";

import { headers } from "next/headers";
import type { CreatedState, EditorState } from "@/components/editor/editor-state";
import { actorOf } from "@/lib/http/caller";
import { readEditorDraft, typedValue } from "@/lib/http/input/editor-form";
import { originOf } from "@/lib/http/origin";
import { createdJson } from "@/lib/http/paste-json";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { createPaste } from "@/lib/pastes/create";
import { removePaste } from "@/lib/pastes/remove";

const KEPT_FIELDS = ["text", "title", "ttl", "visibility", "language", "burn", "password"];

async function create(form: FormData): Promise<EditorState> {
  const requestHeaders = await headers();
  const draft = await readEditorDraft(form);
  const outcome =
    "refused" in draft ? draft : await orUnavailable(createPaste(draft, actorOf(requestHeaders)));
  if ("refused" in outcome) {
    const values = Object.fromEntries(KEPT_FIELDS.map((name) => [name, typedValue(form, name)]));
    return { step: "writing", error: problemOf(outcome).detail, values };
  }
  const paste = createdJson(outcome, originOf(requestHeaders));
  return { step: "created", paste, burns: form.has("burn") };
}

async function remove(state: CreatedState): Promise<EditorState> {
  const { paste_id, delete_token } = state.paste;
  const refusal = await orUnavailable(
    removePaste(paste_id, delete_token, actorOf(await headers())),
  );
  return refusal ? { ...state, error: problemOf(refusal).detail } : { step: "deleted" };
}

/** The form creates a paste; the panel that follows it can delete that paste again. */
export async function editorAction(state: EditorState, form: FormData): Promise<EditorState> {
  return state.step === "created" ? remove(state) : create(form);
}
