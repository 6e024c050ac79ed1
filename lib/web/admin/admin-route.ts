import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { identifyAdmin } from "@/lib/web/auth/operator";
import { type Handler, handler } from "@/lib/web/handler";

export const NO_SUCH_ROUTE = { refused: "no_such_route" } as const;

/** `by` is who the admin is, for the audit log. */
export type Answer<Params = object> = (
  request: Incoming,
  by: string,
  params: Params,
) => Promise<Reply | Refusal>;

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** `answers` is for the `offcut` command, which needs no token. */
export type AdminRoute<Params = object> = Record<
  Method,
  Handler<Params> & { answers: Partial<Record<string, Answer<Params>>> }
>;

/**
 * Admits only admins to the given answers. A route exports all five methods, because Next would
 * otherwise tell anyone, by a 405, which of them it has.
 */
export function adminRoute<Params = object>(
  answers: Partial<Record<Method, Answer<Params>>>,
): AdminRoute<Params> {
  const guarded = handler<Params>(async (request, params) => {
    const admin = await identifyAdmin(request.headers);
    if ("refused" in admin) return admin;
    return answers[request.method as Method]?.(request, admin.by, params) ?? NO_SUCH_ROUTE;
  });
  const each = Object.assign(guarded, { answers });
  return { GET: each, POST: each, PUT: each, PATCH: each, DELETE: each };
}
