import { append } from "@/components/editor/files/files";
import { EDITOR_OPTIONS, mapOptions, QUERY_OPTIONS } from "@/lib/pastes/options";
import { type EditorContent, type EditorFile, isBlank } from "@/lib/web/editor/editor-content";
import { isHeld, isLeftAlone } from "@/lib/web/editor/original";
import type { Draft } from "./stored-draft";

function bodyOf(file: EditorFile): unknown {
  if (!("text" in file)) return "blob" in file ? file.blob : file.copyOf;
  // Fetching a copy's text for its box is no change.
  const copyOf = isHeld(file.original) && file.original.copyOf;
  return copyOf && isLeftAlone(file) ? copyOf : file.text;
}

const isSameFile = (a: EditorFile, b?: EditorFile): boolean =>
  b !== undefined && a.name === b.name && bodyOf(a) === bodyOf(b);

/**
 * Someone can type before the page's script has restored their draft. Neither may be lost: a setting
 * changed since `initial` wins, and a changed file is added to the draft's.
 */
export function mergeDraft(
  initial: EditorContent,
  current: EditorContent,
  draft: Draft,
): EditorContent {
  const typed = current.files.filter(
    (file) => ![...initial.files, ...draft.files].some((known) => isSameFile(file, known)),
  );
  return {
    ...current,
    // With its `editing`, so that a draft of an older revision still meets its conflict.
    ...draft,
    ...mapOptions(EDITOR_OPTIONS, "name", ({ name, ownerOnly }) =>
      // Someone who has signed out since has no control for the owner's options.
      current[name] !== initial[name] || (ownerOnly && !initial.asMember)
        ? current[name]
        : undefined,
    ),
    files: draft.files.length > 0 ? append(draft.files, typed) : current.files,
  };
}

/** The settings of an empty form are not worth keeping. */
export function isUntouched(initial: EditorContent, current: Draft): boolean {
  const { title, tags = initial.tags, files } = current;
  const sameFiles =
    files.length === initial.files.length &&
    files.every((file, index) => isSameFile(file, initial.files[index]));
  if (title !== initial.title || tags !== initial.tags || !sameFiles) return false;
  return (
    files.every(isBlank) ||
    (QUERY_OPTIONS.every(({ name }) => (current[name] ?? initial[name]) === initial[name]) &&
      files.every(({ language }, index) => language === initial.files[index]?.language))
  );
}
