import { z } from "zod";
import { validate } from "@/lib/http/validate";
import type { Cursor, ListFilter } from "@/lib/pastes/list";
import { OPTIONS } from "@/lib/pastes/options";
import type { invalid } from "@/lib/pastes/refusal";

export const cursorText = ({ createdAt, key }: Cursor): string => `${createdAt.getTime()}-${key}`;

function toCursor(text: string): Cursor {
  const [time, key = ""] = text.split(/-(.*)/);
  return { createdAt: new Date(Number(time)), key };
}

export const listQuery = z.strictObject({
  q: z.string().max(200).optional().describe("Words in the title, a file's name or the text"),
  visibility: OPTIONS.visibility.rule(z).optional(),
  protection: z.enum(["password", "burn"]).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,13}-[\w/-]{5,66}$/, "must be the next_cursor of an earlier page")
    .optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export const linksQuery = listQuery
  .pick({ cursor: true, limit: true })
  .extend({ q: listQuery.shape.q.describe("Words in the address that it leads to") });

/** An empty parameter counts as absent, since that is how a form sends one. */
export function readListFilter(
  parameters: Iterable<[string, unknown]>,
  schema: z.ZodType<z.output<typeof listQuery>> = listQuery,
): ListFilter | ReturnType<typeof invalid> {
  const given = validate(schema, Object.fromEntries([...parameters].filter(([, value]) => value)));
  if ("refused" in given) return given;
  const { q, cursor, ...rest } = given;
  return { ...rest, query: q, after: cursor ? toCursor(cursor) : undefined };
}
