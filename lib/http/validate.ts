import type { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";
import { type FieldError, type Invalid, invalid } from "@/lib/pastes/refusal";
import { fieldInWords, ruleInWords } from "./field-words";

const LONGEST_DETAIL = 300;
const MOST_ERRORS = 5;

/** The sender's input, as one short line that a terminal can show. */
const quotable = (text: string): string => cleanLabel(text.slice(0, LONGEST_DETAIL)) ?? "";

export const invalidQuoting = (detail: string): Invalid => invalid(quotable(detail));

function errorsOf(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.slice(0, MOST_ERRORS).map((key) => {
      const path = quotable([...issue.path, key].join("."));
      return { path, message: `Unknown field or option: ${path}.` };
    });
  }
  const path = issue.path.join(".");
  const isSentence = /^\p{Lu}/u.test(issue.message);
  const message = `${isSentence ? "" : `${fieldInWords(issue.path)} `}${issue.message}.`;
  return [{ path, rule: path ? issue.message : undefined, message }];
}

/** A rule's own message is a whole sentence, or else ends one that the field's name begins. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> | Invalid {
  const result = schema.safeParse(input, { error: ruleInWords });
  if (result.success) return result.data;
  const errors = result.error.issues.slice(0, MOST_ERRORS).flatMap(errorsOf).slice(0, MOST_ERRORS);
  return { ...invalidQuoting(errors.map(({ message }) => message).join(" ")), errors };
}

export const readQuery = <Schema extends z.ZodType>(
  url: string,
  schema: Schema,
): z.output<Schema> | Invalid => validate(schema, Object.fromEntries(new URL(url).searchParams));
