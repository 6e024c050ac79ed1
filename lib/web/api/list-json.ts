import { z } from "zod";
import type { FoundPage, SearchFilter } from "@/lib/search/search";
import { cursorText } from "./list-query";
import { ownDetailsJson, ownDetailsSchema } from "./paste-json";

const match = z.object({
  file: z.int().describe("From 0"),
  line: z.int(),
  excerpt: z.string().describe("The line, or of a long one the part around the match"),
});

const item = ownDetailsSchema.extend({
  first_line: z
    .string()
    .nullable()
    .describe("Null behind a password or a limit on readings, and if it is encrypted"),
  match: match.nullable().optional().describe("With q. Null if no term is in the text itself"),
});

export const listSchema = z.object({
  items: z.array(item),
  next_cursor: z.string().nullable().describe("Go on while it is set, even after an empty page"),
  damaged: z.int().optional().describe("How many pastes could not be searched in full, if any"),
});

export function listJson(
  { pastes, next, damaged }: FoundPage,
  { query }: SearchFilter,
  origin: string,
): z.infer<typeof listSchema> {
  return {
    items: pastes.map((paste) => ({
      ...ownDetailsJson(paste, origin),
      first_line: paste.firstLine,
      match: query ? match.nullable().parse(paste.match) : undefined,
    })),
    next_cursor: next && cursorText(next),
    damaged: damaged || undefined,
  };
}
