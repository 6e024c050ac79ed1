"use server";

import { headers } from "next/headers";
import {
  createdState,
  type CreatedState,
  type EditorState,
  newFormKey,
  returnedState,
  type WritingState,
} from "@/components/editor/editor-state";
import { checkIdempotencyKey } from "@/lib/http/idempotency-key";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { removePaste } from "@/lib/pastes/remove";
import { currentActor } from "@/lib/web/auth/signed-in";
import { createFromEditor } from "@/lib/web/editor/create";
import { readFormContent } from "@/lib/web/editor/editor-form";
import { failureOf } from "@/lib/web/editor/failure";

async function create(state: WritingState, form: FormData): Promise<EditorState> {
  const content = await readFormContent(form);
  const keyed = checkIdempotencyKey(state.formKey);
  if ("refused" in keyed) return returnedState(content, failureOf(keyed));
  const formKey = keyed.idempotencyKey;
  const outcome = await orUnavailable(
    currentActor().then(async (actor) =>
      createFromEditor(content, formKey, actor, await headers()),
    ),
  );
  if (!("refused" in outcome)) return createdState(outcome, content);
  return {
    ...returnedState(content, failureOf(outcome)),
    // It stays after other refusals, since a failing store may have saved the paste.
    formKey: outcome.refused === "saved_and_gone" ? newFormKey() : formKey,
  };
}

async function remove(state: CreatedState, form: FormData): Promise<EditorState> {
  const paste = state.earlier.find(({ key }) => key === form.get("key")) ?? state.paste;
  const refusal = await orUnavailable(
    currentActor().then((actor) => removePaste(paste.key, actor, paste.deleteToken)),
  );
  // One that is gone already is as good as deleted.
  if (refusal && refusal.refused !== "not_found")
    return { ...state, error: problemOf(refusal).detail };
  if (paste === state.paste) return { step: "deleted" };
  return { ...state, error: undefined, earlier: state.earlier.filter((each) => each !== paste) };
}

/** For browsers without scripts: the form creates a paste, and the panel after it deletes it. */
export async function editorAction(state: EditorState, form: FormData): Promise<EditorState> {
  if (state.step === "deleted") return state;
  return state.step === "created" ? remove(state, form) : create(state, form);
}
