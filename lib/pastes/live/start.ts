import type { Draft } from "@/lib/pastes/draft";
import { distinctFileNames } from "@/lib/pastes/names";
import { columnsOf } from "@/lib/pastes/option-columns";
import { prepareFiles, sizeOf } from "@/lib/pastes/prepare";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { declaredLanguage } from "@/lib/text/detect/declared";
import { languageId } from "@/lib/text/languages";
import type { LiveFileRow } from "./run";

export const NO_LIMIT_ON_READINGS = invalid(
  "A live paste cannot burn or have a limit on readings, since its watchers read it again and again.",
);

const ONLY_TEXT = "A live paste holds only text.";

export type LiveStart = { liveFile: LiveFileRow; opening: Uint8Array };

/** Checks a live paste's draft. What was not given of its labels is detected when it ends. */
export async function prepareLive(
  draft: Draft,
  maxSize: number,
): Promise<LiveStart | CreateRefusal> {
  const { files } = draft;
  if (columnsOf(draft).burnAfterReading) return NO_LIMIT_ON_READINGS;
  if (files.length > 1) return invalid("A live paste has one file.");
  const checked =
    sizeOf(files) > 0 ? await prepareFiles(files, maxSize, { whyNot: ONLY_TEXT }) : [];
  if ("refused" in checked) return checked;

  const [{ language, charset = null, name: given = null } = { language: null }] = files;
  const [name = null] = distinctFileNames([given]);
  const opening = checked[0]?.bytes ?? new Uint8Array();
  return {
    opening,
    liveFile: {
      name,
      language: languageId(language ?? "") ?? declaredLanguage(name, "") ?? null,
      charset,
      size: opening.length,
      maxSize,
    },
  };
}
