"use server";

import { redirect } from "next/navigation";
import { returnedState, type WritingState } from "@/components/editor/editor-state";
import { currentActor } from "@/lib/http/auth/signed-in";
import { editFailureOf, reviseFromEditor } from "@/lib/http/editor/revise";
import { editingOf } from "@/lib/http/input/editing";
import { withConflict } from "@/lib/http/input/editor-content";
import { readFormContent } from "@/lib/http/input/editor-form";
import { orUnavailable } from "@/lib/http/respond";
import { pagePath } from "@/lib/pastes/paths";

/** For browsers without scripts. */
export async function saveAction(_state: WritingState, form: FormData): Promise<WritingState> {
  const content = await readFormContent(form);
  const key = editingOf(content)?.key ?? "";
  const refusal = await orUnavailable(
    currentActor().then((actor) => reviseFromEditor(key, content, actor)),
  );
  if (!refusal) redirect(pagePath(key));
  const { meanwhile, ...failure } = editFailureOf(refusal);
  // A conflict has a notice of its own.
  return meanwhile
    ? returnedState(withConflict(content, meanwhile), { detail: "" })
    : returnedState({ ...content, onTop: undefined }, failure);
}
