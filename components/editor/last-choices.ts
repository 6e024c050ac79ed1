import { BLANK_CONTENT, type EditorContent, isBlank } from "@/lib/http/input/editor-content";
import { readStored, store } from "./browser-storage";

// Visibility is left out on purpose: nothing should become public by habit.
type Choices = { ttl: string; language: string };

export function rememberChoices({ ttl, files }: EditorContent): void {
  store("localStorage", "choices", { ttl, language: files[0]?.language ?? "auto" });
}

/** Only an empty form takes them: a paste that is already there has its own. */
export function withLastChoices(content: EditorContent): EditorContent {
  const last = readStored<Choices>("localStorage", "choices");
  if (!last || !content.files.every(isBlank)) return content;
  const files = content.files.map((file) => ({
    ...file,
    language: last.language,
    languageRemembered: true,
  }));
  return { ...content, ttl: content.ttl === BLANK_CONTENT.ttl ? last.ttl : content.ttl, files };
}
