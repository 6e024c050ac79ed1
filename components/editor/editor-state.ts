import type { CreatedJson } from "@/lib/http/editor-create";
import { type EditorContent, isProtected } from "@/lib/http/input/editor-content";
import type { OwnPaste } from "./own-pastes";

export type WritingState = {
  step: "writing";
  error?: string;
  /** What was typed, sent back with an error so that nothing is lost without scripts either. */
  content?: EditorContent;
};

export type CreatedState = {
  step: "created";
  paste: OwnPaste;
  url: string;
  copied?: boolean;
  error?: string;
};

export type EditorState = WritingState | CreatedState | { step: "deleted" };

export function createdState(created: CreatedJson, content: EditorContent): CreatedState {
  const title = content.title.trim() || content.files.find(({ name }) => name)?.name;
  return {
    step: "created",
    url: created.url,
    paste: {
      key: created.paste_id,
      deleteToken: created.delete_token,
      title: isProtected(content) ? null : (title ?? null),
      burns: content.burn,
      locked: content.password !== "",
      createdAt: new Date().toISOString(),
      expiresAt: created.expires_at,
    },
  };
}
