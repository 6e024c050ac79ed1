import { makeTeam, removeTeam, renameTeam } from "@/lib/abuse/administer-teams";
import { readJson } from "@/lib/http/json-body";
import { respond, respondJson } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { countTeamPastes } from "@/lib/pastes/disband";
import { findTeam, listTeamMembers } from "@/lib/teams/manage";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { slugField, teamBody, teamDetailsJson } from "@/lib/web/admin/team-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<{ slug: string }>({
  async GET(_request, _by, { slug }) {
    const team = await findTeam(slug);
    if ("refused" in team) return team;
    const [members, pastes] = await Promise.all([
      listTeamMembers(team.id),
      countTeamPastes(team.id),
    ]);
    return respondJson(200, teamDetailsJson(team, members, pastes));
  },

  async PUT(request, by, params) {
    const path = validate(slugField, params);
    if ("refused" in path) return path;
    const given = await readJson(request, teamBody);
    if ("refused" in given) return given;
    const team = { slug: path.slug, name: given.name ?? path.slug };
    if (!(await makeTeam(team, by)) && given.name) await renameTeam(team, by);
    return respond(204, null);
  },

  async DELETE(_request, by, { slug }) {
    await removeTeam(slug, by);
    return respond(204, null);
  },
});
