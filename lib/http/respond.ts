import { STATUS_CODES } from "node:http";
import { platform } from "@/lib/platform/platform";
import { crossOriginHeaders } from "./cross-origin";
import { BASE_HEADERS, type HeaderValues } from "./headers";
import { problemOf, type Refusal } from "./problems";

/** A route handler, as both Next and the gateway call it. */
export type Handler<Params = object> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

export const respond = (status: number, body: BodyInit | null, headers?: HeaderValues): Response =>
  new Response(body, { status, headers: { ...BASE_HEADERS, ...headers } });

export const respondJson = (status: number, value: unknown, headers?: HeaderValues): Response =>
  respond(status, JSON.stringify(value), { "content-type": "application/json", ...headers });

export const respondText = (status: number, text: string, headers?: HeaderValues): Response =>
  respond(status, text, { "content-type": "text/plain; charset=utf-8", ...headers });

export const respondLine = (status: number, line: string, headers?: HeaderValues): Response =>
  respondText(status, `${line}\n`, headers);

/** An RFC 9457 problem under the API, and one plain line everywhere else. */
export function refuse(pathname: string, refusal: Refusal): Response {
  const { status, detail, ...problem } = problemOf(refusal);
  const headers = { ...crossOriginHeaders(pathname), ...problem.headers };
  if (!pathname.startsWith("/api/")) return respondLine(status, detail, headers);
  return respondJson(
    status,
    { type: "about:blank", title: STATUS_CODES[status], status, detail, code: refusal.refused },
    { "content-type": "application/problem+json", ...headers },
  );
}

/** Features throw only when a store fails them. That is logged here, and is never a "not found". */
export async function orUnavailable<T>(work: Promise<T>): Promise<T | { refused: "unavailable" }> {
  try {
    return await work;
  } catch (error) {
    platform().log.error({ error }, "A request failed");
    return { refused: "unavailable" };
  }
}

/**
 * Makes a route handler of a function that may answer with a refusal, or throw. Another site's
 * protocol passes its own way to word a refusal.
 */
export function handler<Params = object>(
  answer: (request: Request, params: Params) => Promise<Response | Refusal>,
  word?: (refusal: Refusal) => Response,
): Handler<Params> {
  return async (request, { params }) => {
    const { pathname } = new URL(request.url);
    const outcome = await orUnavailable(answer(request, await params));
    if ("refused" in outcome) return word?.(outcome) ?? refuse(pathname, outcome);
    for (const header of Object.entries(crossOriginHeaders(pathname)))
      outcome.headers.set(...header);
    return outcome;
  };
}
