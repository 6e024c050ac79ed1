import { z } from "zod";
import type { Incoming } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { validate } from "@/lib/http/validate";
import { mayBeMisread } from "@/lib/pastes/charset";
import { chosenCharset } from "@/lib/pastes/charset-choice";
import { fileFields } from "@/lib/pastes/draft";
import type { OpenedFile, OpenedPaste, OpenOptions } from "@/lib/pastes/open";
import { openVisited } from "./open-request";

export const readingQuery = z.object({ charset: fileFields.charset });

/** It has a `storedCharset` if the reader has chosen its `charset`. */
export type ChosenFile = OpenedFile & { storedCharset?: string };

/** The paste, with each file labelled as the query asks. Its bytes stay as they are. */
export function withChosenCharsets(paste: OpenedPaste, query: string): OpenedPaste {
  function relabel(file: OpenedFile, index: number): ChosenFile {
    const charset = chosenCharset(query, index, paste.files.length);
    return charset && mayBeMisread(file) ? { ...file, charset, storedCharset: file.charset } : file;
  }
  return { ...paste, files: paste.files.map(relabel) as OpenedPaste["files"] };
}

/** For routes that answer with text. The label is checked first, so that a wrong one burns nothing. */
export async function openInChosenCharset(
  request: Incoming,
  segment: string,
  options: OpenOptions,
): Promise<OpenedPaste | Refusal> {
  const { search, searchParams } = new URL(request.url);
  const checked = validate(readingQuery, Object.fromEntries(searchParams));
  if ("refused" in checked) return checked;
  const paste = await openVisited(request, segment, options);
  return "refused" in paste ? paste : withChosenCharsets(paste, search);
}
