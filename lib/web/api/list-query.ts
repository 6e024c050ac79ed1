import { z } from "zod";
import { type Cursor, SORTS } from "@/lib/pastes/list";
import { OPTIONS } from "@/lib/pastes/options";
import type { Invalid } from "@/lib/pastes/refusal";
import { cleanTag } from "@/lib/pastes/tags";
import type { SearchFilter } from "@/lib/search/search";
import { languageId } from "@/lib/text/languages";
import { pageSize, readListQuery } from "./paging";

const CURSOR = /^(p?)(\d{1,13})-([\w/-]{5,66})$/;

export const cursorText = ({ onTop, rank, key }: Cursor): string =>
  `${onTop ? "p" : ""}${rank}-${key}`;

function toCursor(text: string): Cursor {
  const [, onTop, rank, key = ""] = CURSOR.exec(text) ?? [];
  return { onTop: Boolean(onTop), rank: Number(rank), key };
}

export const listQuery = z.strictObject({
  q: z
    .string()
    .max(200)
    .optional()
    .describe(
      "Terms that must all be in the title, a file's name, a tag or the text. Quotes make a phrase",
    ),
  team: z
    .string()
    .max(200)
    .trim()
    .toLowerCase()
    .optional()
    .describe("The slug of one of your teams, to list its pastes in place of your own"),
  tag: z.string().max(200).optional(),
  language: z
    .string()
    .refine(languageId, "is not one that this site knows")
    .optional()
    .describe("Of any of its files"),
  visibility: OPTIONS.visibility.rule(z).optional(),
  protection: z.enum(["password", "burn", "encrypted"]).optional(),
  pinned: z.enum(["true", "false"]).optional(),
  sort: z.enum(SORTS).optional().describe("By default the newest come first"),
  cursor: z.string().regex(CURSOR, "must be the next_cursor of an earlier page").optional(),
  limit: pageSize,
});

export const linksQuery = listQuery
  .pick({ cursor: true, limit: true })
  .extend({ q: listQuery.shape.q.describe("Terms in its alias, or the address that it leads to") });

export function readListFilter(
  parameters: Iterable<[string, unknown]>,
  schema: z.ZodType<z.output<typeof listQuery>> = listQuery,
): SearchFilter | Invalid {
  const given = readListQuery(parameters, schema);
  if ("refused" in given) return given;
  const { q, cursor, tag, language, pinned, ...rest } = given;
  return {
    ...rest,
    query: q,
    tag: tag && cleanTag(tag),
    language: language && languageId(language),
    pinned: pinned && pinned === "true",
    after: cursor ? toCursor(cursor) : undefined,
  };
}
