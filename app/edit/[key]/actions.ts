"use server";

import { redirect } from "next/navigation";
import { returnedState, type WritingState } from "@/components/editor/editor-state";
import { orUnavailable } from "@/lib/http/respond";
import { pagePath } from "@/lib/pastes/paths";
import { currentActor } from "@/lib/web/auth/signed-in";
import { editingOf } from "@/lib/web/editor/editing";
import { withConflict } from "@/lib/web/editor/editor-content";
import { readFormContent } from "@/lib/web/editor/editor-form";
import { editFailureOf, reviseFromEditor } from "@/lib/web/editor/revise";

/** For browsers without scripts. */
export async function saveAction(_state: WritingState, form: FormData): Promise<WritingState> {
  const content = await readFormContent(form);
  const { key = "", encrypted } = editingOf(content) ?? {};
  const refusal = await orUnavailable(
    currentActor().then((actor) => reviseFromEditor(key, content, actor)),
  );
  if (!refusal) redirect(pagePath(key));
  const { meanwhile, ...failure } = editFailureOf(refusal);
  // A conflict has a notice of its own.
  const state = meanwhile
    ? returnedState(withConflict(content, meanwhile), { detail: "" })
    : returnedState({ ...content, onTop: undefined }, failure);
  // The page may no longer find the paste, and must still offer no box for plain text.
  return encrypted && state.content
    ? { ...state, content: { ...state.content, encrypted, files: [] } }
    : state;
}
