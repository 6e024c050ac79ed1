import { z } from "zod";
import type { PasteDetails } from "@/lib/pastes/details";
import { draftFields, MAX_FILES } from "@/lib/pastes/draft";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { type EditorContent, SAME_EXPIRY } from "./editor-content";
import { forkOf } from "./fork";

export const revisionNumber = z.coerce.number().pipe(z.int32().min(1));

/** The revision that filled the form of an edit. It travels with the form, as it may be destroyed meanwhile. */
const editing = z.object({
  key: z.string(),
  revision: revisionNumber,
  title: z.string(),
  visibility: draftFields.visibility,
  burn: z.boolean(),
  locked: z.boolean(),
  files: z
    .array(
      z.object({
        name: z.string().nullable(),
        language: z.string().nullable(),
        charset: z.string(),
        version: z.string(),
      }),
    )
    .max(MAX_FILES),
});

export type Editing = z.infer<typeof editing>;

export function editingOf(content: EditorContent): Editing | undefined {
  try {
    return editing.parse(JSON.parse(content.editing ?? ""));
  } catch {
    return undefined;
  }
}

export function contentToEdit(paste: PasteDetails, files: OpenedOrDamaged[]): EditorContent {
  const { key, revision, visibility, burnAfterReading: burn } = paste;
  // A damaged file, however large it was, gets an empty box.
  const content = forkOf({
    ...paste,
    files: files.map((file) => ({ ...file, size: file.bytes.length })),
  });
  const start: Editing = {
    key,
    revision,
    title: content.title,
    visibility,
    burn,
    locked: paste.hasPassword,
    files: files.map(({ name, language, charset, version }) => ({
      name,
      language,
      charset,
      version,
    })),
  };
  return {
    ...content,
    visibility,
    burn,
    ttl: SAME_EXPIRY,
    asMember: true,
    editing: JSON.stringify(start),
  };
}
