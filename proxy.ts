import type { NextRequest } from "next/server";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import { INDEXABLE, KEPT_FOR_A_DAY } from "@/lib/http/headers";
import { type Reply, toResponse } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable, respond, respondLine } from "@/lib/http/respond";
import { isShutOut, isSiteClosed, SIGN_IN_REQUIRED } from "@/lib/pastes/closed-site";
import { manualFor } from "@/lib/web/api/manual";
import { preflightHeaders } from "@/lib/web/cors";
import { isCutOff } from "@/lib/web/cut-off";
import { refuse, turnAway } from "@/lib/web/handler";
import { findHandoff, type Handoff } from "@/lib/web/handoff";
import { answerShortLink } from "@/lib/web/links/redirect";
import { type PageOptions, toHandler, toPage } from "@/lib/web/page-response";
import { routeFor } from "@/lib/web/routes";
import { memberOrGuestOf } from "@/lib/web/view/open-request";
import { answerEmbed, answerPastePage, type QuickRenderer } from "@/lib/web/view/paste-page";

// Next reads this without running it, so it cannot come from the table of routes.
export const config = {
  matcher: [
    // Route handlers set their own headers, and their bodies should not be buffered on the way.
    "/((?!(?:api|raw|dl|documents|_next|_reader)/|(?:raw\\.php|documents|healthz|readyz|metrics)$).*)",
    { source: "/:path*", has: [{ type: "header", key: "access-control-request-method" }] },
  ],
};

/**
 * In development Next renders every paste, so that its page reloads on a change. The gateway has a
 * copy of its own, so behind it this one is seldom needed.
 */
const loadQuickRenderer = async (): Promise<QuickRenderer | undefined> =>
  process.env.NODE_ENV === "production"
    ? (await import("@/app/generated/quick-page")).renderQuickPage
    : undefined;

/** From a proxy, Next takes only a whole URL as a redirect. It shortens one of ours again. */
function toAnswer({ url }: NextRequest, reply: Reply): Response {
  const { location } = reply.headers;
  if (location?.startsWith("/")) reply.headers.location = new URL(location, url).href;
  return toResponse(reply);
}

/** Only here can such a page answer a closed site's stranger with a 401. A posted form answers for itself. */
async function toReadersPage(request: NextRequest): Promise<Response> {
  if (!isSiteClosed() || request.method === "POST") return toPage(request);
  const actor = await orUnavailable(memberOrGuestOf(request.headers));
  if ("refused" in actor) return toResponse(refuse(request.url, actor));
  return isShutOut(actor)
    ? toAnswer(request, turnAway(request, SIGN_IN_REQUIRED))
    : toPage(request);
}

/** For a page whose status and headers depend on what it shows. The gateway may have opened that. */
async function toOpenedPage(
  request: NextRequest,
  open: () => Promise<Reply | Handoff>,
  options?: PageOptions,
): Promise<Response> {
  const opened = findHandoff(request.headers) ?? (await open());
  return "ticket" in opened
    ? toPage(request, { ...options, ...opened })
    : toAnswer(request, opened);
}

export async function proxy(request: NextRequest): Promise<Response> {
  const { method, url, headers } = request;
  const intended = headers.get("access-control-request-method");
  const route = routeFor({ method: intended ?? method, url, headers });
  const { key = "", code = "", name } = route?.params ?? {};

  if (intended) return toResponse(respond(204, null, preflightHeaders(route)));
  if (route?.name === "upload") return toHandler(request, name ? `/upload/${name}` : "/upload");
  if (method === "POST" && isFromAnotherSite(headers))
    return toResponse(refuse(url, { refused: "foreign_request" }));
  if (await isCutOff(request, route))
    return toPage(request, { ...problemOf({ refused: "unavailable" }), rewrite: "/unavailable" });

  switch (route?.name) {
    case "paste":
      // A form's action opens the paste for itself, and decides what the page shows.
      if (method === "POST") return toPage(request, { rewrite: `/${key}` });
      return toOpenedPage(
        request,
        async () => answerPastePage(request, key, await loadQuickRenderer()),
        { rewrite: `/${key}` },
      );
    case "text":
      return toHandler(request, `/text/${key}`);
    case "embed":
      return toOpenedPage(request, () => answerEmbed(request, key), { framable: true });
    case "shortLink":
      return toOpenedPage(request, () => answerShortLink(request, code));
    case "manual":
      return toResponse(respondLine(200, manualFor(originOf(headers))));
    case "home":
      if (!isSiteClosed()) return toPage(request, { headers: INDEXABLE });
      return request.nextUrl.searchParams.has("fork") ? toReadersPage(request) : toPage(request);
    case "recent":
    case "report":
      return toReadersPage(request);

    case "icon":
    case "appIcon":
    case "manifest":
      return toPage(request, { headers: { "cache-control": KEPT_FOR_A_DAY } });
    case undefined:
      // Left as it is, the path might fit app/[key], app/text or app/upload.
      return toPage(request, { rewrite: "/no/such/page" });
    default:
      return toPage(request);
  }
}
