import {
  addMember,
  changeMember,
  deleteMember,
  inviteMember,
  resetMember,
} from "@/lib/abuse/administer";
import { createApiToken } from "@/lib/accounts/api-tokens";
import { findUser, listUsers } from "@/lib/accounts/roster";
import { readJson } from "@/lib/http/json-body";
import { originOf } from "@/lib/http/origin";
import { respond, respondJson } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import type { Answered, Call } from "./call";
import { invitationBody, newUserBody, queryOf, standingBody, usersQuery } from "./input";
import { userJson } from "./user-json";

async function respondCreated(id: string, more: object): Answered {
  const user = await findUser(id);
  return "refused" in user ? user : respondJson(201, { ...userJson(user), ...more });
}

export async function getUsers({ request }: Call): Answered {
  const filter = validate(usersQuery, queryOf(request));
  if ("refused" in filter) return filter;
  const { users, next } = await listUsers(filter);
  return respondJson(200, { items: users.map(userJson), next_cursor: next });
}

export async function postUser({ request, by }: Call): Answered {
  const given = await readJson(request, newUserBody);
  const member = "refused" in given ? given : await addMember(given, by);
  if ("refused" in member) return member;
  const token = await createApiToken(member.id, { name: "Made by an admin" });
  return respondCreated(member.id, { api_token: token });
}

export async function postInvitation({ request, by }: Call): Answered {
  const given = await readJson(request, invitationBody);
  const invited =
    "refused" in given ? given : await inviteMember(given, originOf(request.headers), by);
  return "refused" in invited ? invited : respondCreated(invited.id, { link: invited.link });
}

export async function patchUser({ request, by }: Call, idOrEmail: string): Answered {
  const standing = await readJson(request, standingBody);
  if ("refused" in standing) return standing;
  const user = await findUser(idOrEmail);
  const changed = "refused" in user ? user : await changeMember(user.id, standing, by);
  return "refused" in changed ? changed : respondJson(200, userJson(changed));
}

export async function deleteUser({ by }: Call, idOrEmail: string): Answered {
  const user = await findUser(idOrEmail);
  return "refused" in user ? user : ((await deleteMember(user, by)) ?? respond(204, null));
}

export async function postResetLink({ request, by }: Call, idOrEmail: string): Answered {
  const user = await findUser(idOrEmail);
  const made = "refused" in user ? user : await resetMember(user, originOf(request.headers), by);
  return "refused" in made ? made : respondJson(201, made);
}
