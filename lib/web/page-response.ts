import { type NextRequest, NextResponse } from "next/server";
import type { HeaderSource } from "@/lib/http/client";
import { BASE_HEADERS, newNonce, pagePolicy } from "@/lib/http/headers";
import { type Handoff, HANDOFF_HEADER } from "./handoff";

export type PageOptions = Partial<Handoff> & {
  /** The page to render in place of the one asked for. */
  rewrite?: string;
  /** Other sites may show it in a frame. */
  framable?: boolean;
};

/** Next tells neither a layout nor an action which page was asked for. */
export const PAGE_HEADER = "x-offcut-page";

export const linkQueryOf = (headers: HeaderSource): string =>
  /\?.*/.exec(headers.get(PAGE_HEADER) ?? "")?.[0] ?? "";

/** Lets a request through to a page, under a policy whose nonce Next puts on its own scripts. */
export function toPage(request: NextRequest, options: PageOptions = {}): NextResponse {
  const nonce = newNonce();
  const policy = { "content-security-policy": pagePolicy(nonce, options.framable) };
  const { pathname, search } = new URL(request.url);
  const requestHeaders = {
    ...Object.fromEntries(request.headers),
    [HANDOFF_HEADER]: options.ticket ?? "",
    [PAGE_HEADER]: pathname + search,
    ...policy,
  };
  const init = {
    status: options.status,
    headers: { ...BASE_HEADERS, ...policy, ...options.headers },
    request: { headers: new Headers(requestHeaders) },
  };
  return options.rewrite
    ? NextResponse.rewrite(new URL(options.rewrite, request.url), init)
    : NextResponse.next(init);
}

/** Hands a request to a route handler, which sets all its own headers. */
export function toHandler(request: NextRequest, pathname: string): NextResponse {
  return NextResponse.rewrite(new URL(pathname + new URL(request.url).search, request.url));
}
