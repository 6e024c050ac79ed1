import { z } from "zod";
import { apiReaderOf } from "@/lib/http/caller";
import { cacheHeadersSince } from "@/lib/http/headers";
import { respondJson } from "@/lib/http/respond";
import { openPaste } from "@/lib/pastes/open";
import { failuresIn } from "@/lib/search/excerpts";
import { explainAbsence } from "@/lib/web/explain-absence";
import { readerOf } from "@/lib/web/view/open-request";
import { aboutPaste } from "./subject";

export const failuresSchema = z.object({
  items: z
    .array(
      z.object({
        file: z.int().describe("Its place among the paste's files, from 0"),
        line: z.int().describe("The line that says most. Lines count from 1, by LF"),
        first_line: z.int().describe("Where the passage starts"),
        last_line: z.int().describe("Where the passage ends"),
        summary: z.string().describe("One plain line"),
      }),
    )
    .describe("At most five, the likeliest cause first. None if no failure shows"),
});

export const serveFailures = aboutPaste(async ({ headers, url }, key) => {
  const askedAt = performance.now();
  const reader = await readerOf(headers, apiReaderOf);
  if ("refused" in reader) return reader;
  const paste = await openPaste(key, reader);
  if ("refused" in paste) return explainAbsence(paste, key, reader);
  const failures = await failuresIn(paste.files, reader);
  if ("refused" in failures) return failures;

  const items = failures.map(({ file, line, firstLine, lastLine, summary }) => ({
    file,
    line,
    first_line: firstLine,
    last_line: lastLine,
    summary,
  }));
  // A query changes nothing, and each would take a place of its own in a cache.
  const caching = url.includes("?") ? null : cacheHeadersSince(askedAt, paste);
  return respondJson(200, { items } satisfies z.infer<typeof failuresSchema>, { ...caching });
});
