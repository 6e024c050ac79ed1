import { unescape } from "node:querystring";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { acceptsGzip, isUpload, wantsText } from "@/lib/http/client";
import type { HeaderValues } from "@/lib/http/headers";
import { type Incoming, pathnameOf, type Reply } from "@/lib/http/message";
import { orUnavailable } from "@/lib/http/respond";
import { ingestCdnLog } from "@/lib/web/api/cdn-logs";
import { createFromJson, createFromUpload } from "@/lib/web/api/create";
import { refuse } from "@/lib/web/handler";
import { linkHandoff, linkRequested, redirectTo } from "@/lib/web/links/redirect";
import { handOff } from "@/lib/web/page-handoff";
import { createDocument } from "@/lib/web/protocols/hastebin";
import { pastebinPost } from "@/lib/web/protocols/pastebin/routes";
import { isPlain, openPage, pasteSegmentOf, plainPage } from "@/lib/web/view/plain-page";
import { serveRaw } from "@/lib/web/view/raw";
import { serveText } from "@/lib/web/view/text";
import { headersOf } from "./header-source";
import { TURNS } from "./pools";
import type { ReservingListener } from "./reservations";
import { sendBatched } from "./send-batched";
import { sendReply } from "./send-reply";

const gzip = promisify(zlib.gzip);

/** A reply, or the ticket to an outcome that needs one of Next's pages. */
type Routed = Promise<Reply | { ticket: HeaderValues }>;

async function page(request: Incoming, segment: string): Routed {
  const outcome = await openPage(request, segment);
  if (!isPlain(request, outcome)) return { ticket: handOff(request.headers, outcome) };
  const reply = plainPage(request, segment, outcome);
  if (typeof reply.body !== "string" || !acceptsGzip(request.headers)) return reply;
  const headers = { ...reply.headers, "content-encoding": "gzip" };
  return { ...reply, headers, body: await gzip(reply.body) };
}

async function redirect(request: Incoming, code: string): Routed {
  const link = await linkRequested(request.headers, code);
  return "refused" in link
    ? { ticket: linkHandoff.handOff(request.headers, link) }
    : redirectTo(link, request);
}

function routeRead(request: Incoming, pathname: string): Routed | undefined {
  const [, key, name] = /^\/raw\/([^/]+)(?:\/([^/]+))?$/.exec(pathname) ?? [];
  if (key)
    return serveRaw.reply(request, {
      key: unescape(key),
      name: name ? [unescape(name)] : undefined,
    });
  const code = /^\/s\/([\w-]+)$/.exec(pathname)?.[1];
  if (code) return redirect(request, code);
  const paste = pasteSegmentOf(pathname);
  if (!paste) return undefined;
  return wantsText(request.headers)
    ? serveText.reply(request, { key: paste })
    : page(request, paste);
}

const POSTS = new Map([
  ["/api/v1/pastes", createFromJson],
  ["/api/v1/cdn-logs", ingestCdnLog],
  ["/documents", createDocument],
  // In front of Next, a body is capped by its sender's headers. This one names its sender inside.
  ["/api/api_post.php", pastebinPost],
]);

function route(request: Incoming): Routed | undefined {
  const { method, headers } = request;
  const pathname = pathnameOf(request.url);
  if (method === "GET" || method === "HEAD") return routeRead(request, pathname);
  if (isUpload(method, pathname, headers))
    return createFromUpload.reply(request, { name: [unescape(pathname.slice(1))] });
  return method === "POST" ? POSTS.get(pathname)?.reply(request, {}) : undefined;
}

/** The busiest routes skip Next, which costs more than their work. The handlers are the app's own. */
export function withMountedRoutes(pages: ReservingListener): ReservingListener {
  return (request, response, reservations) => {
    async function finish(routed: Routed): Promise<void> {
      const outcome = await orUnavailable(routed);
      if ("ticket" in outcome) {
        Object.assign(request.headers, outcome.ticket);
        reservations.keepPrivate();
        return pages(request, response, reservations);
      }
      const reply = "refused" in outcome ? refuse("/", outcome) : outcome;
      if (Buffer.isBuffer(reply.body)) reservations.holdOnly(reply.body.length);
      sendBatched(response, () => sendReply(response, reply));
    }

    reservations.inTurn(TURNS, () => {
      const { method = "", url = "" } = request;
      const incoming = {
        method,
        url: `http://site${url}`,
        headers: headersOf(request),
        body: request,
      };
      const routed = url.startsWith("/") ? route(incoming) : undefined;
      if (routed) void finish(routed);
      else pages(request, response, reservations);
    });
  };
}
