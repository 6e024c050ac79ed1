import type { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";
import { invalid } from "@/lib/pastes/refusal";

const LONGEST_DETAIL = 300;

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") {
    return `Unknown field or option: ${issue.keys.map((key) => [...issue.path, key].join(".")).join(", ")}.`;
  }
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${issue.message}.` : `${issue.message}.`;
}

/** A refusal that quotes the sender's input, and is still one short line that a terminal can show. */
export const invalidQuoting = (detail: string): ReturnType<typeof invalid> =>
  invalid(cleanLabel(detail.slice(0, LONGEST_DETAIL)) ?? "");

export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> | ReturnType<typeof invalid> {
  const result = schema.safeParse(input);
  return result.success ? result.data : invalidQuoting(result.error.issues.map(describe).join(" "));
}
