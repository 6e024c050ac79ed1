import { apiMemberOf } from "@/lib/http/caller";
import { cursorText, readListFilter } from "@/lib/http/input/list-query";
import { originOf } from "@/lib/http/origin";
import { detailsJson } from "@/lib/http/paste-json";
import { handler, respondJson } from "@/lib/http/respond";
import { listOwnPastes } from "@/lib/pastes/list";

export { createFromJson as POST } from "@/lib/http/handlers/create";

export const GET = handler(async ({ headers, url }) => {
  const actor = await apiMemberOf(headers);
  if ("refused" in actor) return actor;
  const filter = readListFilter(new URL(url).searchParams);
  if ("refused" in filter) return filter;

  const { pastes, next } = await listOwnPastes(actor.member.id, filter);
  return respondJson(200, {
    items: pastes.map((paste) => detailsJson(paste, originOf(headers))),
    next_cursor: next && cursorText(next),
  });
});
