import type { IncomingMessage, RequestListener } from "node:http";
import { unescape } from "node:querystring";
import { getRequestListener } from "@hono/node-server";
import { isUpload } from "@/lib/http/client";
import { ingestCdnLog } from "@/lib/http/handlers/cdn-logs";
import { createFromJson, createFromUpload } from "@/lib/http/handlers/create";
import { serveRaw } from "@/lib/http/handlers/raw";
import { createDocument } from "@/lib/http/protocols/hastebin";
import { pastebinPost } from "@/lib/http/protocols/pastebin/routes";
import type { Handler } from "@/lib/http/respond";
import { headersOf } from "./header-source";

/** Bad escapes stay as they are, as they would in a query. */
function segmentsOf(url: string): string[] {
  return (url.split("?")[0] ?? "")
    .split("/")
    .slice(1)
    .map((segment) => unescape(segment));
}

function mount<Params>(
  handle: Handler<Params>,
  paramsOf: (segments: string[]) => Params,
): RequestListener {
  const listener = getRequestListener(
    (request, { incoming }) =>
      handle(request, { params: Promise.resolve(paramsOf(segmentsOf(incoming.url ?? ""))) }),
    // Next shares this process, and needs the real Request and Response.
    { overrideGlobalObjects: false },
  );
  return (request, response) => {
    // The adapter may read these, which still hold the forwarding headers as the client sent them.
    request.rawHeaders = Object.entries(request.headers).flat().map(String);
    void listener(request, response);
  };
}

const raw = mount(serveRaw, ([, key = "", name]) => ({ key, name: name ? [name] : undefined }));
const upload = mount(createFromUpload, (name) => ({ name }));

const POSTS = new Map([
  ["/api/v1/pastes", mount(createFromJson, () => ({}))],
  ["/api/v1/cdn-logs", mount(ingestCdnLog, () => ({}))],
  ["/documents", mount(createDocument, () => ({}))],
  // In front of Next, a body is capped by its sender's headers. This one names its sender inside.
  ["/api/api_post.php", mount(pastebinPost, () => ({}))],
]);

/** The busiest routes skip Next, which would spend a millisecond on each. The handlers are the app's. */
export function mountedRouteOf(request: IncomingMessage): RequestListener | undefined {
  const { method = "", url = "" } = request;
  const pathname = url.split("?")[0] ?? "";
  if (method === "GET" || method === "HEAD")
    return /^\/raw\/[^/]+(\/[^/]+)?$/.test(pathname) ? raw : undefined;
  if (isUpload(method, pathname, headersOf(request))) return upload;
  return method === "POST" ? POSTS.get(pathname) : undefined;
}
