import { NextRequest } from "next/server";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import { BASE_HEADERS } from "@/lib/http/headers";
import { toResponse } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import { authFor } from "@/lib/web/auth/next-auth";
import { refuse } from "@/lib/web/handler";

async function answer(request: NextRequest): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  // next-auth's own guard is a cookie, which a page on another port of this host could plant.
  if (request.method === "POST" && isFromAnotherSite(request.headers))
    return toResponse(refuse(pathname, { refused: "foreign_request" }));
  // Next gives the address that it listens on; next-auth builds its redirects from this one.
  const asSent = new NextRequest(originOf(request.headers) + pathname + search, request);
  const response = await authFor(request.headers).handlers.GET(asSent);
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(BASE_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

export { answer as GET, answer as POST };
