import { unescape } from "node:querystring";
import { apiMemberOf } from "@/lib/http/caller";
import type { MemberActor } from "@/lib/pastes/actor";
import type { HeaderSource } from "@/lib/http/client";
import type { Incoming, Reply } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import type { Linker } from "@/lib/links/manage";
import type { OwnSite } from "@/lib/links/target";
import { type Handler, handler } from "@/lib/web/handler";
import { routeAt } from "@/lib/web/routes";

function kindAt(pathname: string): ReturnType<OwnSite["kindAt"]> {
  // Next redirects past doubled and trailing slashes.
  const path = `/${unescape(pathname).split("/").filter(Boolean).join("/")}`;
  return routeAt(path.toLowerCase())?.name === "shortLink"
    ? "short link"
    : routeAt(path)?.row.linkable;
}

export const linkerOf = (actor: MemberActor, headers: HeaderSource): Linker => ({
  ...actor,
  origin: originOf(headers),
  host: headers.get("host"),
  kindAt,
});

/** A route for members' tokens alone. */
export const linkerHandler = (
  answer: (request: Incoming, linker: Linker, code: string) => Promise<Reply | Refusal>,
): Handler<{ code?: string }> =>
  handler(async (request, params: { code?: string } | undefined) => {
    const { headers, method } = request;
    const actor = await apiMemberOf(headers, ["GET", "HEAD"].includes(method) ? "read" : "all");
    if ("refused" in actor) return actor;
    return answer(request, linkerOf(actor, headers), params?.code ?? "");
  });
