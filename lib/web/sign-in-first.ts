import { asksForPage } from "@/lib/http/client";
import { type Incoming, pathnameOf, type Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond } from "@/lib/http/respond";
import { needsSignIn } from "@/lib/pastes/closed-site";
import { signInPath } from "./auth/return-path";

/**
 * Sends a browser that a closed site has refused to sign in, and then back. The browser itself
 * carries the link's fragment along. The API heeds no cookie, so signing in would not help there.
 */
export function signInFirst(request: Incoming, refusal: Refusal): Reply | undefined {
  const { method, url, headers } = request;
  if (!needsSignIn(refusal) || !asksForPage(headers)) return undefined;
  const path = pathnameOf(url);
  if (!["GET", "HEAD"].includes(method) || path.startsWith("/api/")) return undefined;
  return respond(303, null, { location: signInPath(path + new URL(url).search) });
}

/** Whoever posts a form of a closed site was signed in when they opened its page. */
export const asSignedOut = <Outcome extends object | undefined>(
  outcome: Outcome,
): Outcome | Refusal => (needsSignIn(outcome) ? { refused: "signed_out" } : outcome);
