import { keyAndExtensionOf } from "@/lib/pastes/copied-link";
import type { OpenedFile } from "@/lib/pastes/open";
import { textOf } from "@/lib/text/decode";
import { declaredLanguage } from "@/lib/text/detect/declared";
import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { languageId } from "@/lib/text/languages";
import type { PageOutcome } from "@/lib/web/handoff";

/** The row does not say who chose the language, so one that the text alone gives counts as a guess. */
function isGuessed({ name, language, bytes, charset }: OpenedFile): boolean {
  const opening = textOf({ bytes: bytes.subarray(0, SAMPLE_SIZE), charset });
  return !language || (!declaredLanguage(name, opening) && language === detectLanguage(opening));
}

/** A link that ends in `.py` overrules the guessed language of a lone file. */
export function withLinkLanguage<Outcome extends PageOutcome>(
  outcome: Outcome,
  segment: string,
): Outcome {
  const language = languageId(/\.([^.]+)$/.exec(keyAndExtensionOf(segment))?.[1] ?? "");
  if (!language || "refused" in outcome) return outcome;
  const [file, ...others] = outcome.files;
  if (others.length > 0 || file.image || !isGuessed(file)) return outcome;
  return { ...outcome, files: [{ ...file, language }] };
}
