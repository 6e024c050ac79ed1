import { resetMember } from "@/lib/abuse/administer";
import { findUser } from "@/lib/accounts/roster";
import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<{ user: string }>({
  async POST({ headers }, by, params) {
    const user = await findUser(params.user);
    const made = "refused" in user ? user : await resetMember(user, originOf(headers), by);
    return "refused" in made ? made : respondJson(201, made);
  },
});
