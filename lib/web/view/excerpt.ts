import { guestActorOf } from "@/lib/http/caller";
import { cacheHeadersSince } from "@/lib/http/headers";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond } from "@/lib/http/respond";
import type { OpenOptions } from "@/lib/pastes/open";
import { excerptIn } from "@/lib/search/excerpts";
import type { Excerpt } from "@/lib/text/excerpts/excerpt";
import { openInChosenCharset } from "./chosen-charsets";

/** It opens the paste with no intent, so it never uses a reading. */
export async function answerExcerpt(
  request: Incoming,
  segment: string,
  excerpt: Excerpt,
  { only, cacheable }: Pick<OpenOptions, "only"> & { cacheable?: boolean } = {},
): Promise<Reply | Refusal> {
  const askedAt = performance.now();
  const paste = await openInChosenCharset(request, segment, { only });
  if ("refused" in paste) return paste;
  const text = await excerptIn(paste.files, excerpt, guestActorOf(request.headers));
  if ("refused" in text) return text;
  return respond(200, Buffer.from(text.bytes.buffer), {
    "content-type": `text/plain; charset=${text.charset}`,
    "content-length": String(text.bytes.length),
    "accept-ranges": "none",
    "x-excerpt": excerpt.kind,
    ...(cacheable && cacheHeadersSince(askedAt, paste)),
  });
}
