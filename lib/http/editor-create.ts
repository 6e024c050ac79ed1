import type { Actor } from "@/lib/pastes/actor";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { createPaste } from "@/lib/pastes/create";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import type { HeaderSource } from "./client";
import type { EditorContent } from "./input/editor-content";
import { readEditorDraft } from "./input/editor-form";
import { originOf } from "./origin";
import { createdJson } from "./paste-json";

export type CreatedJson = ReturnType<typeof createdJson>;

/** Where the editor's form ends up, whether a script or the browser itself sent it. */
export async function createFromEditor(
  content: EditorContent,
  actor: Actor,
  headers: HeaderSource,
): Promise<CreatedJson | CreateRefusal> {
  const draft = await readEditorDraft(content, actor, maxPasteBytes(actor));
  const created = "refused" in draft ? draft : await createPaste(draft, actor);
  return "refused" in created ? created : createdJson(created, originOf(headers));
}
