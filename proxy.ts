import type { NextRequest, NextResponse } from "next/server";
import { isUpload, wantsText } from "@/lib/http/client";
import { isFromAnotherSite, preflightHeaders } from "@/lib/http/cross-origin";
import { INDEXABLE } from "@/lib/http/headers";
import { pathnameOf, type Reply, toResponse } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import { respond, respondLine } from "@/lib/http/respond";
import { manualFor } from "@/lib/web/api/manual";
import { refuse } from "@/lib/web/handler";
import { routeShortLink } from "@/lib/web/links/link-page";
import { toHandler, toPage } from "@/lib/web/page-response";
import { routeEmbed, routePastePage } from "@/lib/web/view/paste-page";
import { pasteSegmentOf } from "@/lib/web/view/plain-page";

export const config = {
  matcher: [
    // Route handlers set their own headers, and their bodies should not be buffered on the way.
    "/((?!api/|raw/|raw.php$|dl/|documents/|documents$|_next/|_reader/|healthz$|readyz$|metrics$).*)",
    {
      source: "/(api/v1|raw|documents)/:path*",
      has: [{ type: "header", key: "access-control-request-method" }],
    },
  ],
};

/** Reached only by the rewrites below. */
const INTERNAL = /^\/(gate|text|upload)(\/|$)/;

function route(request: NextRequest): Reply | NextResponse | Promise<Reply | NextResponse> {
  const { method, headers } = request;
  const pathname = pathnameOf(request.url);

  const intended = headers.get("access-control-request-method");
  if (intended) return respond(204, null, preflightHeaders(pathname, intended));
  if (isUpload(method, pathname, headers))
    return toHandler(request, pathname === "/" ? "/upload" : `/upload${pathname}`);
  if (method === "POST" && isFromAnotherSite(headers))
    return refuse(pathname, { refused: "foreign_request" });
  if (INTERNAL.test(pathname)) return refuse(pathname, { refused: "no_such_route" });
  const embedded = /^\/embed\/([^/]+)$/.exec(pathname)?.[1];
  if (embedded) return routeEmbed(request, embedded);
  const short = /^\/s\/([^/]+)$/.exec(pathname)?.[1];
  if (short) return routeShortLink(request, short);

  const asText = method !== "POST" && wantsText(headers);
  const paste = pasteSegmentOf(pathname);
  if (paste) return asText ? toHandler(request, `/text/${paste}`) : routePastePage(request, paste);
  if (pathname !== "/") return toPage(request);
  return asText
    ? respondLine(200, manualFor(originOf(headers)))
    : toPage(request, { headers: INDEXABLE });
}

export async function proxy(request: NextRequest): Promise<Response> {
  const routed = await route(request);
  return routed instanceof Response ? routed : toResponse(routed);
}
