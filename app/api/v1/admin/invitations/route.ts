import { inviteMember } from "@/lib/abuse/administer";
import { findUser } from "@/lib/accounts/roster";
import { readJson } from "@/lib/http/json-body";
import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { invitationBody } from "@/lib/web/admin/input";
import { userJson } from "@/lib/web/admin/user-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async POST(request, by) {
    const given = await readJson(request, invitationBody);
    if ("refused" in given) return given;
    const invited = await inviteMember(given, originOf(request.headers), by);
    if ("refused" in invited) return invited;
    const user = await findUser(invited.id);
    return "refused" in user ? user : respondJson(201, { ...userJson(user), link: invited.link });
  },
});
