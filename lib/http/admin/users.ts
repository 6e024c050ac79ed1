import { createApiToken } from "@/lib/accounts/api-tokens";
import { invite, makeResetLink } from "@/lib/accounts/invitations";
import { findUser, listUsers } from "@/lib/accounts/roster";
import { changeStanding } from "@/lib/accounts/standing";
import { createUser } from "@/lib/accounts/users";
import { readJson } from "@/lib/http/input/json-body";
import { validate } from "@/lib/http/input/validate";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { respond, respondJson } from "@/lib/http/respond";
import { deleteAccount } from "@/lib/pastes/delete-account";
import { invitationBody, newUserBody, standingBody, usersQuery } from "./input";
import { userJson } from "./user-json";

const MAX_BYTES = 4096;

type Outcome = Promise<Response | Refusal>;

async function respondCreated(id: string, more: object): Outcome {
  const user = await findUser(id);
  return "refused" in user ? user : respondJson(201, { ...userJson(user), ...more });
}

export async function getUsers({ url }: Request): Outcome {
  const given = [...new URL(url).searchParams].filter(([, value]) => value);
  const filter = validate(usersQuery, Object.fromEntries(given));
  if ("refused" in filter) return filter;
  const { users, next } = await listUsers(filter);
  return respondJson(200, { items: users.map(userJson), next_cursor: next });
}

export async function postUser(request: Request): Outcome {
  const given = await readJson(request, newUserBody, MAX_BYTES);
  const member = "refused" in given ? given : await createUser(given);
  if ("refused" in member) return member;
  const token = await createApiToken(member.id, { name: "Made by an admin" });
  return respondCreated(member.id, { api_token: token });
}

export async function postInvitation(request: Request): Outcome {
  const given = await readJson(request, invitationBody, MAX_BYTES);
  const invited = "refused" in given ? given : await invite(given, originOf(request.headers));
  return "refused" in invited ? invited : respondCreated(invited.id, { link: invited.link });
}

export async function patchUser(request: Request, idOrEmail: string): Outcome {
  const standing = await readJson(request, standingBody, MAX_BYTES);
  if ("refused" in standing) return standing;
  const user = await findUser(idOrEmail);
  const changed = "refused" in user ? user : await changeStanding(user.id, standing);
  return "refused" in changed ? changed : respondJson(200, userJson(changed));
}

export async function deleteUser(_request: Request, idOrEmail: string): Outcome {
  const user = await findUser(idOrEmail);
  return "refused" in user ? user : ((await deleteAccount(user.id)) ?? respond(204, null));
}

export async function postResetLink({ headers }: Request, idOrEmail: string): Outcome {
  const user = await findUser(idOrEmail);
  const made = "refused" in user ? user : await makeResetLink(user, originOf(headers));
  return "refused" in made ? made : respondJson(201, made);
}
