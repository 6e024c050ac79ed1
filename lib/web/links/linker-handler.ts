import { apiMemberOf, type MemberActor } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import type { Incoming, Reply } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import type { Linker } from "@/lib/links/manage";
import { type Handler, handler } from "@/lib/web/handler";

export const linkerOf = (actor: MemberActor, headers: HeaderSource): Linker => ({
  ...actor,
  origin: originOf(headers),
  host: headers.get("host"),
});

/** A route for members' tokens alone. */
export const linkerHandler = (
  answer: (request: Incoming, linker: Linker, code: string) => Promise<Reply | Refusal>,
): Handler<{ code?: string }> =>
  handler(async (request, params: { code?: string } | undefined) => {
    const { headers } = request;
    const actor = await apiMemberOf(headers);
    if ("refused" in actor) return actor;
    return answer(request, linkerOf(actor, headers), params?.code ?? "");
  });
