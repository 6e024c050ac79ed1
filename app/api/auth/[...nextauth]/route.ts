import { NextRequest } from "next/server";
import { authFor } from "@/lib/http/auth/next-auth";
import { BASE_HEADERS } from "@/lib/http/headers";
import { originOf } from "@/lib/http/origin";

async function answer(request: NextRequest): Promise<Response> {
  // Next gives the address that it listens on; next-auth builds its redirects from this one.
  const { pathname, search } = new URL(request.url);
  const asSent = new NextRequest(originOf(request.headers) + pathname + search, request);
  const response = await authFor(request.headers).handlers.GET(asSent);
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(BASE_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

export { answer as GET, answer as POST };
