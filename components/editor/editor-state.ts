import type { CreatedJson } from "@/lib/web/editor/create";
import { BLANK_FILE, type EditorContent, protectionOfForm } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import type { FormPaste } from "@/lib/web/editor/form-pastes";
import type { OwnPaste } from "./own-pastes/own-pastes";

export type WritingState = {
  step: "writing";
  failure?: Failure;
  /** What was typed, sent back with an error so that nothing is lost without scripts either. */
  content?: EditorContent;
  /** Of a new paste's form without scripts, which posts this state in its hidden fields. */
  formKey?: string;
};

export type CreatedState = {
  step: "created";
  paste: OwnPaste;
  url: string;
  /** It is in a member's account, so the browser need not remember it. */
  owned: boolean;
  earlier: FormPaste[];
  copied?: boolean;
  error?: string;
};

export type EditorState = WritingState | CreatedState | { step: "deleted" };

/** Pages on plain HTTP have no `randomUUID`. */
export const newFormKey = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));

/** The form again, for a browser without scripts. */
export function returnedState(content: EditorContent, failure: Failure): WritingState {
  // No page can fill a file input.
  const kept = content.files.filter((file) => !("blob" in file));
  const advice = kept.length < content.files.length ? " Please attach your files again." : "";
  return {
    step: "writing",
    failure: { ...failure, detail: failure.detail + advice },
    content: { ...content, files: kept.length > 0 ? kept : [BLANK_FILE] },
  };
}

export function createdState(created: CreatedJson, content: EditorContent): CreatedState {
  const title = content.title.trim() || content.files.find(({ name }) => name)?.name;
  const { gate, secret } = protectionOfForm(content);
  return {
    step: "created",
    url: created.url,
    owned: created.owned,
    earlier: created.earlier,
    paste: {
      key: created.paste_id,
      deleteToken: created.delete_token,
      title: secret ? null : (title ?? null),
      ...gate,
      createdAt: new Date().toISOString(),
      expiresAt: created.expires_at,
    },
  };
}
