import { apiMemberOf } from "@/lib/http/caller";
import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { listOwnPastes } from "@/lib/pastes/list";
import { cursorText, readListFilter } from "@/lib/web/api/list-query";
import { detailsJson } from "@/lib/web/api/paste-json";
import { handler } from "@/lib/web/handler";

export { createFromJson as POST } from "@/lib/web/api/create";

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
