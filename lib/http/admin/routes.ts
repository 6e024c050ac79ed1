import { unescape } from "node:querystring";
import type { Refusal } from "@/lib/http/problems";
import { handler } from "@/lib/http/respond";
import { deleteUser, getUsers, patchUser, postInvitation, postResetLink, postUser } from "./users";

type Answer = (request: Request, ...segments: string[]) => Promise<Response | Refusal>;

/** Under /api/v1/admin. Each `*` stands for one segment, which the answer is given. */
const ROUTES: [method: string, path: string, answer: Answer][] = [
  ["GET", "/users", getUsers],
  ["POST", "/users", postUser],
  ["PATCH", "/users/*", patchUser],
  ["DELETE", "/users/*", deleteUser],
  ["POST", "/users/*/reset-link", postResetLink],
  ["POST", "/invitations", postInvitation],
];

const dispatch = handler(async (request) => {
  const { pathname } = new URL(request.url);
  for (const [method, path, answer] of ROUTES) {
    const match = new RegExp(`^/api/v1/admin${path.replaceAll("*", "([^/]+)")}$`).exec(pathname);
    if (match && method === request.method) {
      return answer(request, ...match.slice(1).map((segment) => unescape(segment)));
    }
  }
  return { refused: "no_such_route" };
});

/**
 * The admin API, for a caller already known to be an admin: by a token on the public route, and
 * by access to the site's data for `offcut admin`.
 */
export const answerAdmin = (request: Request): Promise<Response> =>
  dispatch(request, { params: Promise.resolve({}) });
