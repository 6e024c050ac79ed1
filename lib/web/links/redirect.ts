import { countVisit } from "@/lib/analytics/counter";
import { browserActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import { cacheHeaders } from "@/lib/http/headers";
import { type Incoming, pathnameOf, type Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable, respond } from "@/lib/http/respond";
import { followLink } from "@/lib/links/follow";
import type { Link } from "@/lib/links/link";
import { pagePath } from "@/lib/pastes/paths";
import { handoffOf } from "@/lib/web/page-handoff";
import { readerOf } from "@/lib/web/view/open-request";
import { visitOf } from "@/lib/web/visits";

export type LinkOutcome = Link | Refusal;

export const linkHandoff = handoffOf<LinkOutcome>("link");

async function follow(headers: HeaderSource, code: string): Promise<LinkOutcome> {
  // A bearer token here would be meant for the target.
  const reader = await readerOf(headers, browserActorOf);
  return "refused" in reader ? reader : followLink(code, reader);
}

/** Where a code leads, unless an earlier step of this request has already found that out. */
export const linkRequested = async (headers: HeaderSource, code: string): Promise<LinkOutcome> =>
  linkHandoff.takeHandoff(headers) ?? orUnavailable(follow(headers, code));

/** Counts the visit too. */
export function redirectTo(link: Link, { method, url, headers }: Incoming): Reply {
  if (method === "GET") countVisit(visitOf(link.key, headers));
  // A cache counts visits by path, so it keeps only the link's own spelling.
  const caching = pathnameOf(url) === pagePath(link.key) ? link.caching : null;
  return respond(302, "", { ...cacheHeaders(caching), location: link.target });
}
