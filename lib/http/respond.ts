import { STATUS_CODES } from "node:http";
import { platform } from "@/lib/platform/platform";
import { crossOriginHeaders } from "./cross-origin";
import { BASE_HEADERS, belongsIn304, type HeaderValues, isUnchanged } from "./headers";
import { type Incoming, pathnameOf, type Reply, toResponse } from "./message";
import { problemOf, type Refusal } from "./problems";

/** A route handler for Next. The gateway calls its `reply`. */
export type Handler<Params = object> = {
  (request: Request, context: { params: Promise<Params> }): Promise<Response>;
  reply(request: Incoming, params: Params): Promise<Reply>;
};

export const respond = (status: number, body: Reply["body"], headers?: HeaderValues): Reply => ({
  status,
  // A second spread would make V8 build a new shape for every reply.
  headers: Object.assign({}, BASE_HEADERS, headers),
  body,
});

export const respondJson = (status: number, value: unknown, headers?: HeaderValues): Reply =>
  respond(status, JSON.stringify(value), { "content-type": "application/json", ...headers });

export const respondText = (status: number, text: string, headers?: HeaderValues): Reply =>
  respond(status, text, { "content-type": "text/plain; charset=utf-8", ...headers });

export const respondLine = (status: number, line: string, headers?: HeaderValues): Reply =>
  respondText(status, `${line}\n`, headers);

/** The 304 for an answer with these headers, if the sender has it already. */
export function notModified(request: Incoming, headers: HeaderValues): Reply | undefined {
  if (!isUnchanged(request.headers.get("if-none-match"), headers.etag)) return undefined;
  const kept = Object.entries({ ...BASE_HEADERS, ...headers }).filter(([name]) =>
    belongsIn304(name),
  );
  return { status: 304, headers: Object.fromEntries(kept), body: null };
}

/** A program's author knows a field by its path, and its user by the words in `message`. */
function fieldsJson(refusal: Refusal): object | undefined {
  const errors = "errors" in refusal ? refusal.errors : undefined;
  return errors?.length
    ? {
        detail: errors
          .map(({ path, rule, message }) => (rule ? `${path}: ${rule}.` : message))
          .join(" "),
        errors: errors.map(({ path, message }) => ({ path, message })),
      }
    : undefined;
}

/** An RFC 9457 problem under the API, and one plain line everywhere else. */
export function refuse(pathname: string, refusal: Refusal): Reply {
  const { status, detail, ...problem } = problemOf(refusal);
  const headers = { ...crossOriginHeaders(pathname), ...problem.headers };
  if (!pathname.startsWith("/api/")) return respondLine(status, detail, headers);
  const fields = pathname.startsWith("/api/v1/") && fieldsJson(refusal);
  return respondJson(
    status,
    {
      type: "about:blank",
      title: STATUS_CODES[status],
      status,
      detail,
      code: refusal.refused,
      ...fields,
    },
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
  answer: (request: Incoming, params: Params) => Promise<Reply | Refusal>,
  word?: (refusal: Refusal) => Reply,
): Handler<Params> {
  async function reply(request: Incoming, params: Params): Promise<Reply> {
    const pathname = pathnameOf(request.url);
    const outcome = await orUnavailable(answer(request, params));
    const sent = "refused" in outcome ? (word?.(outcome) ?? refuse(pathname, outcome)) : outcome;
    Object.assign(sent.headers, crossOriginHeaders(pathname, request.method));
    return sent;
  }
  return Object.assign(
    async (request: Request, { params }: { params: Promise<Params> }) =>
      toResponse(await reply(request, await params)),
    { reply },
  );
}
