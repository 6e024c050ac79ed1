import { apiMemberOf } from "@/lib/http/caller";
import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { findOwnPastes } from "@/lib/search/search";
import { listJson } from "@/lib/web/api/list-json";
import { readListFilter } from "@/lib/web/api/list-query";
import { handler } from "@/lib/web/handler";

export { createFromJson as POST } from "@/lib/web/api/create";

export const GET = handler(async ({ headers, url }) => {
  const actor = await apiMemberOf(headers, "read");
  if ("refused" in actor) return actor;
  const filter = readListFilter(new URL(url).searchParams);
  if ("refused" in filter) return filter;

  const found = await findOwnPastes(actor, filter);
  return "refused" in found ? found : respondJson(200, listJson(found, filter, originOf(headers)));
});
