import { apiMemberOf } from "@/lib/http/caller";
import { respondJson } from "@/lib/http/respond";
import { teamsOf } from "@/lib/teams/teams";
import { handler } from "@/lib/web/handler";

export const GET = handler(async ({ headers }) => {
  const actor = await apiMemberOf(headers, "read");
  return "refused" in actor ? actor : respondJson(200, { items: await teamsOf(actor.member) });
});
