import { type EncodedText, textOf } from "@/lib/text/decode";
import { languageId } from "@/lib/text/languages";
import { declaredLanguage } from "./declared";
import { detectLanguage, SAMPLE_SIZE } from "./detect";

export function languageOf(
  file: EncodedText & { name: string | null },
  given?: string | null,
): string {
  const opening = textOf({ bytes: file.bytes.subarray(0, SAMPLE_SIZE), charset: file.charset });
  return languageId(given ?? "") ?? declaredLanguage(file.name, opening) ?? detectLanguage(opening);
}
