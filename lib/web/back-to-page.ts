import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable, respond } from "@/lib/http/respond";

/**
 * For a route of the API that a page links to. Where a program is refused with JSON, someone who
 * followed the link is sent back to the page, which says what is wrong or asks them to sign in.
 */
export async function orBackToPage(
  { headers }: Incoming,
  answering: Promise<Reply | Refusal>,
  pageFor: (refusal: Refusal) => string,
): Promise<Reply | Refusal> {
  const outcome = await orUnavailable(answering);
  // Browsers send the first of these only over HTTPS, and programs send neither.
  const followedLink =
    headers.get("sec-fetch-mode") === "navigate" || headers.get("upgrade-insecure-requests");
  return "refused" in outcome && followedLink
    ? respond(303, null, { location: pageFor(outcome) })
    : outcome;
}
