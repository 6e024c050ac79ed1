import { addToTeam, removeFromTeam } from "@/lib/abuse/administer-teams";
import { respond } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<{ slug: string; user: string }>({
  PUT: async (_request, by, { slug, user }) =>
    (await addToTeam(slug, user, by)) ?? respond(204, null),

  DELETE: async (_request, by, { slug, user }) =>
    (await removeFromTeam(slug, user, by)) ?? respond(204, null),
});
