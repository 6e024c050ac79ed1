import { countVisit } from "@/lib/analytics/counter";
import { type HeaderSource, wantsText } from "@/lib/http/client";
import { cacheHeaders } from "@/lib/http/headers";
import { type Incoming, pathnameOf, type Reply } from "@/lib/http/message";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable, respond, respondLine } from "@/lib/http/respond";
import { followLink } from "@/lib/links/follow";
import type { Link } from "@/lib/links/link";
import { needsSignIn } from "@/lib/pastes/closed-site";
import { shortCodeIn } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import { refuse, turnAway } from "@/lib/web/handler";
import { type Handoff, handOff } from "@/lib/web/handoff";
import { nearbyFirst } from "@/lib/web/view/nearby-first";
import { memberOrGuestOf, readerOf } from "@/lib/web/view/open-request";
import { visitOf } from "@/lib/web/visits";

export async function followRequested(
  headers: HeaderSource,
  code: string,
): Promise<Link | Refusal> {
  const nearby = await nearbyFirst(headers, (actor) => followLink(code, actor));
  if (nearby) return nearby;
  const reader = await readerOf(headers, memberOrGuestOf);
  return "refused" in reader ? reader : followLink(code, reader);
}

function redirectTo(link: Link, { method, url, headers }: Incoming): Reply {
  if (method === "GET") countVisit(visitOf(link.key, headers));
  // A cache counts visits by path, so it keeps only the link's own spelling.
  const caching = pathnameOf(url) === pagePath(link.key) ? link.caching : null;
  return respond(302, "", { ...cacheHeaders(caching), location: link.target });
}

/** The redirect, or else a page for a browser and a line for a shell. */
export async function answerShortLink(
  request: Incoming,
  segment: string,
): Promise<Reply | Handoff> {
  const { url, headers } = request;
  const { code, preview } = shortCodeIn(segment);
  const link = await orUnavailable(followRequested(headers, code));
  if (needsSignIn(link)) return turnAway(request, link);
  const refused = "refused" in link;
  // Next would follow a redirect and keep this address. Given plain text, it has the browser come itself.
  if (!refused && !preview && headers.get("rsc")) return respondLine(200, link.target);
  if (!refused && !preview) return redirectTo(link, request);
  if (wantsText(headers)) return refused ? refuse(url, link) : respondLine(200, link.target);
  return handOff(headers, { link, ...(refused && problemOf(link)) });
}
