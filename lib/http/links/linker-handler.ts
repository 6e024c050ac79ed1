import { apiMemberOf } from "@/lib/http/caller";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { type Handler, handler } from "@/lib/http/respond";
import type { Linker } from "@/lib/links/manage";

/** A route for members' tokens alone. */
export const linkerHandler = (
  answer: (request: Request, linker: Linker, code: string) => Promise<Response | Refusal>,
): Handler<{ code?: string }> =>
  handler(async (request, params: { code?: string } | undefined) => {
    const { headers } = request;
    const actor = await apiMemberOf(headers);
    if ("refused" in actor) return actor;
    const linker = { ...actor, origin: originOf(headers), host: headers.get("host") };
    return answer(request, linker, params?.code ?? "");
  });
