import { z } from "zod";
import type { OwnDetails } from "@/lib/pastes/details";
import { MAX_FILES } from "@/lib/pastes/most-files";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { EDITOR_OPTIONS, mapOptions } from "@/lib/pastes/options";
import { revisionFilePath } from "@/lib/pastes/paths";
import { textOptions } from "@/lib/web/api/options";
import {
  type EditorContent,
  type OptionTexts,
  queryOf,
  SAME_EXPIRY,
  textsOf,
} from "./editor-content";
import { forkOf } from "./fork";

export const revisionNumber = z.coerce.number().pipe(z.int32().min(1));

/** The revision that filled the form of an edit. It travels with the form, as it may be destroyed meanwhile. */
const editing = z.object({
  key: z.string(),
  revision: revisionNumber,
  // A draft in a browser may be older than an option.
  ...mapOptions(EDITOR_OPTIONS, "name", () => z.string().optional()),
  locked: z.boolean(),
  encrypted: z.boolean().optional(),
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

export type Editing = z.infer<typeof editing> & Partial<OptionTexts>;

export function editingOf(content: EditorContent): Editing | undefined {
  try {
    const given = JSON.parse(content.editing ?? "") as { burn?: boolean };
    // A form from before `views` says only whether the paste burns. One from before `signed` must not sign it.
    const start: Editing = editing.parse({
      signed: "false",
      ...(given.burn && { views: "1" }),
      ...given,
    });
    // Saving may put these options back, so they must keep the rules too.
    return textOptions.safeParse(queryOf(start)).success ? start : undefined;
  } catch {
    return undefined;
  }
}

export function contentToEdit(paste: OwnDetails, files: OpenedOrDamaged[]): EditorContent {
  const { key, revision } = paste;
  // A damaged file, however large it was and even if a picture, gets an empty box.
  const left = files.map((file) => (file.damaged ? { ...file, size: 0, image: undefined } : file));
  const { locked, encrypted } = paste.gate;
  // An age file is for the browser to open.
  const content = forkOf({ ...paste, files: encrypted ? [] : left }, (_, position) =>
    revisionFilePath(key, revision, position),
  );
  const texts = textsOf(mapOptions(EDITOR_OPTIONS, "key", (option) => paste[option.key]));
  const start: Editing = {
    key,
    revision,
    ...texts,
    locked,
    encrypted,
    files: files.map(({ name, language, charset, version }) => ({
      name,
      language,
      charset,
      version,
    })),
  };
  return {
    ...content,
    ...texts,
    ttl: SAME_EXPIRY,
    asMember: true,
    ...(encrypted && { encrypted }),
    editing: JSON.stringify(start),
  };
}
