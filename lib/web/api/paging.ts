import { z } from "zod";
import { validate } from "@/lib/http/validate";
import type { Invalid } from "@/lib/pastes/refusal";

export const LARGEST_PAGE = 200;

export const pageSize = z.coerce.number().int().min(1).max(LARGEST_PAGE).default(50);

/** An empty parameter counts as absent, since that is how a form sends one. */
export const readListQuery = <Schema extends z.ZodType>(
  parameters: Iterable<[string, unknown]>,
  schema: Schema,
): z.output<Schema> | Invalid =>
  validate(schema, Object.fromEntries([...parameters].filter(([, value]) => value)));
