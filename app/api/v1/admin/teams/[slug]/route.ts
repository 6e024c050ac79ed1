import { makeTeam, renameTeam } from "@/lib/abuse/administer-teams";
import { readJson } from "@/lib/http/json-body";
import { respond } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { slugField, teamBody } from "@/lib/web/admin/team-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<{ slug: string }>({
  async PUT(request, by, params) {
    const path = validate(slugField, params);
    if ("refused" in path) return path;
    const given = await readJson(request, teamBody);
    if ("refused" in given) return given;
    const team = { slug: path.slug, name: given.name ?? path.slug };
    if (!(await makeTeam(team, by)) && given.name) await renameTeam(team, by);
    return respond(204, null);
  },
});
