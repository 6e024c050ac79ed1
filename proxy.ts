import type { NextRequest } from "next/server";
import { isUpload, wantsText } from "@/lib/http/client";
import { INDEXABLE } from "@/lib/http/headers";
import { toHandler, toPage } from "@/lib/http/page-response";
import { routePastePage } from "@/lib/http/paste-page";
import { refuse } from "@/lib/http/respond";
import { isKey, keyOf } from "@/lib/pastes/key";

/** Route handlers set their own headers, and their bodies should not be buffered on the way. */
export const config = { matcher: "/((?!api/|raw/|dl/|_next/|healthz$|readyz$|metrics$).*)" };

/** Reached only by the rewrites below. */
const INTERNAL = /^\/(gate|text|upload)(\/|$)/;

export async function proxy(request: NextRequest): Promise<Response> {
  const { method, headers } = request;
  const { pathname } = new URL(request.url);
  const segment = pathname.slice(1);

  if (isUpload(method, pathname, headers))
    return toHandler(request, `/upload${segment && pathname}`);
  if (INTERNAL.test(pathname)) return refuse(pathname, { refused: "no_such_route" });
  const embedded = /^\/embed\/([^/]+)$/.exec(pathname)?.[1];
  if (embedded) return routePastePage(request, embedded, "embed");
  if (!isKey(keyOf(segment)))
    return toPage(request, { headers: pathname === "/" ? INDEXABLE : {} });
  if (method !== "POST" && wantsText(headers)) return toHandler(request, `/text${pathname}`);
  return routePastePage(request, segment, "full");
}
