import { addMember } from "@/lib/abuse/administer";
import { createApiToken } from "@/lib/accounts/api-tokens";
import { findUser, listUsers } from "@/lib/accounts/roster";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { readJson } from "@/lib/http/json-body";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { newUserBody, newUserWithoutPassword, usersQuery } from "@/lib/web/admin/input";
import { userJson } from "@/lib/web/admin/user-json";
import { readListQuery } from "@/lib/web/api/paging";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async GET(request) {
    const filter = readListQuery(new URL(request.url).searchParams, usersQuery);
    if ("refused" in filter) return filter;
    const { users, next } = await listUsers(filter);
    return respondJson(200, { items: users.map(userJson), next_cursor: next });
  },

  async POST(request, by) {
    const given = await readJson(request, passwordsAreOn() ? newUserBody : newUserWithoutPassword);
    const member = "refused" in given ? given : await addMember(given, by);
    if ("refused" in member) return member;
    const api_token = await createApiToken(member.id, { name: "Made by an admin" });
    const user = await findUser(member.id);
    return "refused" in user ? user : respondJson(201, { ...userJson(user), api_token });
  },
});
