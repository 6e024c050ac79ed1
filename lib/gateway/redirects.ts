import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { linkHandoff, linkRequested, redirectTo } from "@/lib/http/links/redirect";
import { headersOf } from "./header-source";

/** Sends a short link's redirect without Next. A refusal is handed on, since it may need a page. */
export function withRedirects(pages: RequestListener): RequestListener {
  async function redirect(
    request: IncomingMessage,
    response: ServerResponse,
    code: string,
  ): Promise<void> {
    const headers = headersOf(request);
    const outcome = await linkRequested(headers, code);
    if ("refused" in outcome) {
      Object.assign(request.headers, linkHandoff.handOff(outcome));
      pages(request, response);
    } else {
      response.writeHead(302, redirectTo(outcome, request.method ?? "", headers)).end();
    }
  }

  return (request, response) => {
    const code = /^\/s\/([\w-]+)(?:\?|$)/.exec(request.url ?? "")?.[1];
    if (code) void redirect(request, response, code);
    else pages(request, response);
  };
}
