import { z } from "zod";
import { validate } from "@/lib/http/validate";
import { type Draft, draftFields, type DraftFile } from "@/lib/pastes/draft";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { toSeconds, TTL_RULE, TTL_TEXT } from "@/lib/pastes/ttl-text";

/** A draft's options as strings: in a shell's query, in its form fields, and in the editor's form. */
export const textOptions = z.strictObject({
  ttl: z
    .string()
    .regex(TTL_TEXT, TTL_RULE)
    .transform(toSeconds)
    .optional()
    .pipe(draftFields.ttlSeconds),
  burn: z
    .stringbool({ truthy: ["1", "true", "yes", "on", ""], error: "must be 1 or 0" })
    .optional()
    .pipe(draftFields.burnAfterReading),
  visibility: draftFields.visibility,
  language: draftFields.language,
  charset: draftFields.charset,
  title: draftFields.title,
});

/** These never travel in a query, which ends up in logs. */
const otherParts = z.object({
  password: draftFields.password,
  files: z.array(z.object({ name: draftFields.name, language: draftFields.language })),
});

export function draftFrom(
  files: DraftFile[],
  options: Record<string, string | undefined>,
  password: string | undefined,
): Draft | CreateRefusal {
  const given = validate(textOptions, options);
  if ("refused" in given) return given;
  const rest = validate(otherParts, { password, files });
  if ("refused" in rest) return rest;
  return {
    files: files.map((file) => ({ language: given.language, charset: given.charset, ...file })),
    title: given.title,
    visibility: given.visibility,
    ttlSeconds: given.ttl,
    burnAfterReading: given.burn,
    password,
  };
}
