import { z } from "zod";
import { validate } from "@/lib/http/validate";
import { type Invalid, invalid } from "@/lib/pastes/refusal";
import { LONGEST_GREP, MOST_CONTEXT, RANGE_RULE, rangeOf } from "@/lib/text/excerpts/bounds";
import type { Excerpt } from "@/lib/text/excerpts/excerpt";

/** Digits alone: `Number` would also take nothing at all, `1e3` and `0x10`. */
export const wholeNumber = (narrow: (int: z.ZodInt) => z.ZodInt): z.ZodType<number> =>
  z.preprocess(
    (text) => (/^\d+$/.test(String(text)) ? Number(text) : text),
    narrow(z.int("must be a whole number, in digits")),
  );

export const excerptQuery = z.object({
  lines: z
    .string()
    .refine(rangeOf, RANGE_RULE)
    .optional()
    .describe("Only these lines, as their exact bytes: 10-20, 10, or 10- for the rest"),
  tail: wholeNumber((int) => int.min(1, "must be at least 1"))
    .optional()
    .describe("Only so many lines from the end, as their exact bytes"),
  grep: z
    .string()
    .max(LONGEST_GREP)
    .regex(/^[^\n]+$/, "must be some text, on one line")
    .optional()
    .describe("Only the lines that hold this literal text, in any case, as grep -n prints them"),
  context: wholeNumber((int) => int.min(0).max(MOST_CONTEXT, "must be at most 1,000"))
    .optional()
    .describe("With grep: so many lines before and after each match"),
  errors: z
    .enum(["", "1", "true"], "The errors option takes no value")
    .optional()
    .describe("Only the passages that say why a log failed, in at most 200 numbered lines"),
});

export const EXCERPT_PARAMETERS = Object.keys(excerptQuery.shape);

/** Undefined if the whole text is wanted. */
export function requestedExcerpt(url: string): Excerpt | Invalid | undefined {
  if (!url.includes("?")) return undefined;
  const { searchParams } = new URL(url);
  const named = EXCERPT_PARAMETERS.filter((name) => searchParams.has(name));
  if (named.length === 0) return undefined;

  const repeated = named.find((name) => searchParams.getAll(name).length > 1);
  if (repeated) return invalid(`Give ${repeated} only once.`);
  const kinds = named.filter((name) => name !== "context");
  if (kinds.length > 1) return invalid(`Give only one of ${kinds.join(" and ")}.`);
  const given = validate(excerptQuery, Object.fromEntries(searchParams));
  if ("refused" in given) return given;

  const { lines, tail, grep, context } = given;
  if (grep !== undefined) return { kind: "grep", text: grep, context };
  if (context !== undefined) return invalid("The context needs a text to grep for.");
  const range = rangeOf(lines ?? "");
  if (range) return { kind: "lines", ...range };
  return tail === undefined ? { kind: "errors" } : { kind: "tail", count: tail };
}
