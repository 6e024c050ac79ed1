import { readStored, store } from "@/components/editor/browser-storage";
import { BLANK_CONTENT, type EditorContent, isBlank } from "@/lib/web/editor/editor-content";

// Visibility is left out on purpose: nothing should become public by habit.
type Choices = { ttl: string; language: string };

/** A fork's language is its original's, and it never began with the last expiry. An encrypted paste's is secret. */
export function rememberChoices({ ttl, files, forked, encrypted }: EditorContent): void {
  if (forked || encrypted) return;
  store("localStorage", "choices", { ttl, language: files[0]?.language ?? "auto" });
}

/** Only an empty form takes them: a paste that is already there has its own. */
export function withLastChoices(content: EditorContent): EditorContent {
  const last = readStored<Choices>("localStorage", "choices");
  if (!last || content.editing || !content.files.every(isBlank)) return content;
  const files = content.files.map((file) => ({
    ...file,
    language: last.language,
    languageRemembered: true,
  }));
  return { ...content, ttl: content.ttl === BLANK_CONTENT.ttl ? last.ttl : content.ttl, files };
}
