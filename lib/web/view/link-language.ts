import { keyAndExtensionOf } from "@/lib/pastes/copied-link";
import type { ClearFile } from "@/lib/encryption/clear-paste";
import { textOf } from "@/lib/text/decode";
import { declaredLanguage } from "@/lib/text/detect/declared";
import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import { languageId } from "@/lib/text/languages";

type File = Omit<ClearFile, "bytes"> & { bytes: Uint8Array };

/** The row does not say who chose the language, so one that the text alone gives counts as a guess. */
function isGuessed({ name, language, bytes, charset }: File): boolean {
  const opening = textOf({ bytes: bytes.subarray(0, SAMPLE_SIZE), charset });
  return !language || (!declaredLanguage(name, opening) && language === detectLanguage(opening));
}

/** A link that ends in `.py` overrules the guessed language of a lone file. */
export function withLinkLanguage<Paste extends { files: File[] }>(
  paste: Paste,
  segment: string,
): Paste {
  const language = languageId(/\.([^.]+)$/.exec(keyAndExtensionOf(segment))?.[1] ?? "");
  const [file, ...others] = paste.files;
  if (!language || !file || others.length > 0 || file.image || !isGuessed(file)) return paste;
  return { ...paste, files: [{ ...file, language }] };
}
