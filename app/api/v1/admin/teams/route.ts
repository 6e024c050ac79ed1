import { respondJson } from "@/lib/http/respond";
import { listTeams } from "@/lib/teams/manage";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { teamJson } from "@/lib/web/admin/team-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  GET: async () => respondJson(200, { items: (await listTeams()).map(teamJson) }),
});
