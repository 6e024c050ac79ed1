import type { HeaderSource } from "@/lib/http/client";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import type { Actor } from "@/lib/pastes/actor";
import { createdJson } from "@/lib/web/api/paste-json";
import type { EditorContent } from "./editor-content";
import { readEditorDraft } from "./editor-form";
import { createForForm, type FormPaste, pastesOfForm } from "./form-pastes";

export type CreatedJson = ReturnType<typeof createdJson> & {
  owned: boolean;
  /** What the same form saved when it held something else. */
  earlier: FormPaste[];
};

/** Where the editor's form ends up, whether a script or the browser itself sent it. */
export async function createFromEditor(
  content: EditorContent,
  formKey: string | undefined,
  actor: Actor,
  headers: HeaderSource,
): Promise<CreatedJson | Refusal> {
  if (content.asMember && !actor.member) return { refused: "signed_out" };
  const draft = await readEditorDraft(content, actor);
  const created = "refused" in draft ? draft : await createForForm(draft, formKey, actor, headers);
  if ("refused" in created) return created;
  const all = created.isOnly ? [] : await pastesOfForm(formKey, actor, headers);
  return {
    ...createdJson(created, originOf(headers)),
    owned: actor.member !== undefined,
    earlier: all.filter(({ key }) => key !== created.key),
  };
}
