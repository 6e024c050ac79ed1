import { STATUS_CODES } from "node:http";
import { type Incoming, pathnameOf, type Reply, toResponse } from "@/lib/http/message";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable, respondJson, respondLine } from "@/lib/http/respond";
import { corsHeaders } from "./cors";
import { routeAt, routeFor } from "./routes";
import { signInFirst } from "./sign-in-first";

/** A route handler for Next. The gateway calls its `reply`. */
export type Handler<Params = object> = {
  (request: Request, context: { params: Promise<Params> }): Promise<Response>;
  reply(request: Incoming, params: Params): Promise<Reply>;
};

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

/** An RFC 9457 problem under the API, and elsewhere one plain line, with its code in a header. */
export function refuse(url: string, refusal: Refusal): Reply {
  const pathname = pathnameOf(url);
  const { status, detail, ...problem } = problemOf(refusal);
  const headers = { ...corsHeaders(routeAt(url)), ...problem.headers };
  if (!pathname.startsWith("/api/"))
    return respondLine(status, detail, { ...headers, "x-problem": refusal.refused });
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

/** The same, except that a browser is sent to sign in where that would help. */
export const turnAway = (request: Incoming, refusal: Refusal): Reply =>
  signInFirst(request, refusal) ?? refuse(request.url, refusal);

/**
 * Makes a route handler of a function that may answer with a refusal, or throw. Another site's
 * protocol passes its own way to word a refusal.
 */
export function handler<Params = object>(
  answer: (request: Incoming, params: Params) => Promise<Reply | Refusal>,
  word?: (refusal: Refusal) => Reply,
): Handler<Params> {
  async function reply(request: Incoming, params: Params): Promise<Reply> {
    const outcome = await orUnavailable(answer(request, params));
    const sent =
      "refused" in outcome
        ? (signInFirst(request, outcome) ?? word?.(outcome) ?? refuse(request.url, outcome))
        : outcome;
    Object.assign(sent.headers, corsHeaders(routeFor(request)));
    return sent;
  }
  return Object.assign(
    async (request: Request, { params }: { params: Promise<Params> }) =>
      toResponse(await reply(request, await params)),
    { reply },
  );
}
