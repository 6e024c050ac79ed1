import type { NextRequest } from "next/server";
import { isUpload, wantsText } from "@/lib/http/client";
import { answerPreflight } from "@/lib/http/cross-origin";
import { INDEXABLE } from "@/lib/http/headers";
import { routeShortLink } from "@/lib/http/links/link-page";
import { manualFor } from "@/lib/http/manual";
import { originOf } from "@/lib/http/origin";
import { toHandler, toPage } from "@/lib/http/page-response";
import { routePastePage } from "@/lib/http/paste-page";
import { refuse, respondLine } from "@/lib/http/respond";
import { isKey, keyOf } from "@/lib/pastes/key";

export const config = {
  matcher: [
    // Route handlers set their own headers, and their bodies should not be buffered on the way.
    "/((?!api/|raw/|raw.php$|dl/|documents/|documents$|_next/|healthz$|readyz$|metrics$).*)",
    {
      source: "/(api/v1|raw)/:path*",
      has: [{ type: "header", key: "access-control-request-method" }],
    },
  ],
};

/** Reached only by the rewrites below. */
const INTERNAL = /^\/(gate|text|upload)(\/|$)/;

export async function proxy(request: NextRequest): Promise<Response> {
  const { method, headers } = request;
  const { pathname } = new URL(request.url);
  // Some of hastebin's clients link to /share/KEY.
  const segment = pathname.replace(/^\/(share\/)?/, "");

  if (headers.has("access-control-request-method")) return answerPreflight(pathname);
  if (isUpload(method, pathname, headers))
    return toHandler(request, `/upload${segment && pathname}`);
  if (INTERNAL.test(pathname)) return refuse(pathname, { refused: "no_such_route" });
  const embedded = /^\/embed\/([^/]+)$/.exec(pathname)?.[1];
  if (embedded) return routePastePage(request, embedded, "embed");
  const short = /^\/s\/([^/]+)$/.exec(pathname)?.[1];
  if (short) return routeShortLink(request, short);

  const asText = method !== "POST" && wantsText(headers);
  if (isKey(keyOf(segment))) {
    return asText
      ? toHandler(request, `/text/${segment}`)
      : routePastePage(request, segment, "full");
  }
  if (pathname !== "/") return toPage(request);
  return asText
    ? respondLine(200, manualFor(originOf(headers)))
    : toPage(request, { headers: INDEXABLE });
}
