import { changeMember, deleteMember } from "@/lib/abuse/administer";
import { findUser } from "@/lib/accounts/roster";
import { readJson } from "@/lib/http/json-body";
import { respond, respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { standingBody } from "@/lib/web/admin/input";
import { userJson } from "@/lib/web/admin/user-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<{ user: string }>({
  async PATCH(request, by, params) {
    const standing = await readJson(request, standingBody);
    if ("refused" in standing) return standing;
    const user = await findUser(params.user);
    const changed = "refused" in user ? user : await changeMember(user.id, standing, by);
    return "refused" in changed ? changed : respondJson(200, userJson(changed));
  },

  async DELETE(_request, by, params) {
    const user = await findUser(params.user);
    return "refused" in user ? user : ((await deleteMember(user, by)) ?? respond(204, null));
  },
});
