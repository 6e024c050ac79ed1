import { unescape } from "node:querystring";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { acceptsGzip } from "@/lib/http/client";
import type { Incoming, Reply } from "@/lib/http/message";
import { orUnavailable } from "@/lib/http/respond";
import { ingestCdnLog } from "@/lib/web/api/cdn-logs";
import { createFromJson, createFromUpload } from "@/lib/web/api/create";
import { serveAppend } from "@/lib/web/api/live";
import { serveLoginToken } from "@/lib/web/api/login";
import { type Handler, refuse } from "@/lib/web/handler";
import { type Handoff, HANDOFF_HEADER } from "@/lib/web/handoff";
import { answerShortLink } from "@/lib/web/links/redirect";
import { createDocument } from "@/lib/web/protocols/hastebin";
import { pastebinPost } from "@/lib/web/protocols/pastebin/routes";
import { routeFor, type RouteName } from "@/lib/web/routes";
import { serveFollowing } from "@/lib/web/view/follow";
import { answerPastePage, type QuickRenderer } from "@/lib/web/view/paste-page";
import { serveRaw } from "@/lib/web/view/raw";
import { serveText } from "@/lib/web/view/text";
import { incomingOf } from "./header-source";
import { TURNS } from "./pools";
import type { ReservingListener } from "./reservations";
import { sendBatched } from "./send-batched";
import { sendReply } from "./send-reply";

const gzip = promisify(zlib.gzip);

const WORTH_PACKING = 1024;

type Answer = Promise<Reply | Handoff>;

async function compressed(request: Incoming, page: Answer): Answer {
  const reply = await page;
  if ("ticket" in reply || !Buffer.isBuffer(reply.body) || !acceptsGzip(request.headers))
    return reply;
  if (reply.body.length < WORTH_PACKING) return reply;
  const headers = { ...reply.headers, "content-encoding": "gzip" };
  return { ...reply, headers, body: await gzip(reply.body) };
}

const POSTS: Partial<Record<RouteName, Handler<{ key: string }>>> = {
  append: serveAppend,
  pastes: createFromJson,
  cdnLogs: ingestCdnLog,
  loginToken: serveLoginToken,
  hastebinPost: createDocument,
  // In front of Next, a body is capped by its sender's headers. This one names its sender inside.
  pastebinPost,
};

/** Undefined for a request that is left to Next. */
function answer(request: Incoming, render: QuickRenderer): Answer | undefined {
  const route = routeFor(request);
  if (!route) return undefined;
  const { key = "", code = "" } = route.params;
  const name = route.params.name ? [unescape(route.params.name)] : undefined;

  if (route.name === "upload") return createFromUpload.reply(request, { name });
  if (request.method === "POST") return POSTS[route.name]?.reply(request, { key });
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  switch (route.name) {
    case "follow":
      return compressed(request, serveFollowing.reply(request, { key: unescape(key) }));
    case "raw":
      return serveRaw.reply(request, { key: unescape(key), name });
    case "text":
      return serveText.reply(request, { key });
    case "paste":
      return compressed(request, answerPastePage(request, key, render));
    case "shortLink":
      return answerShortLink(request, code);
    default:
      return undefined;
  }
}

/** The busiest routes skip Next, which costs more than their work. The handlers are the app's own. */
export function withMountedRoutes(
  render: QuickRenderer,
  pages: ReservingListener,
): ReservingListener {
  return (request, response, reservations) => {
    async function finish(answering: Answer): Promise<void> {
      const outcome = await orUnavailable(answering);
      if ("ticket" in outcome) {
        request.headers[HANDOFF_HEADER] = outcome.ticket;
        reservations.keepPrivate();
        return pages(request, response, reservations);
      }
      const reply = "refused" in outcome ? refuse("/", outcome) : outcome;
      if (Buffer.isBuffer(reply.body)) reservations.holdOnly(reply.body.length);
      sendBatched(response, () => sendReply(response, reply));
    }

    reservations.inTurn(TURNS, () => {
      const answering = request.url?.startsWith("/") && answer(incomingOf(request), render);
      if (answering) void finish(answering);
      else pages(request, response, reservations);
    });
  };
}
