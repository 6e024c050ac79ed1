import { unescape } from "node:querystring";
import { banAddressOf, banOwnerOf } from "@/lib/abuse/bans";
import { blockText, destroy, restore, takeDown } from "@/lib/abuse/moderation";
import type { Incoming, Reply } from "@/lib/http/message";
import { forLink, linkKeyOf } from "@/lib/links/link";
import { isKey } from "@/lib/pastes/key";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { handler } from "@/lib/web/handler";
import type { Answer } from "./call";
import { getAudit, getCase, getQueue, onBan, onPaste } from "./moderation";
import {
  deleteBan,
  deleteBlocked,
  getBans,
  getBlocklist,
  getPause,
  postBlocked,
  postRestoreBlocked,
  putPause,
} from "./restrictions";
import { deleteUser, getUsers, patchUser, postInvitation, postResetLink, postUser } from "./users";

type Route = [method: string, path: string, answer: Answer];

/** What a moderator can do to a paste, and to a short link. */
const MEASURES: Route[] = [
  ["GET", "", getCase],
  ["POST", "/takedown", onPaste(takeDown)],
  ["POST", "/restore", onPaste(restore)],
  ["POST", "/block", onPaste(blockText)],
  ["POST", "/ban-account", onBan(banOwnerOf)],
  ["POST", "/ban-address", onBan(banAddressOf)],
  ["DELETE", "", onPaste(destroy)],
];

const onLink =
  (answer: Answer): Answer =>
  async (call, code) => {
    const outcome = await answer(call, linkKeyOf(code));
    return "refused" in outcome ? forLink(outcome) : outcome;
  };

/** Under /api/v1/admin. Each `*` stands for one segment, which the answer is given. */
export const ROUTES: Route[] = [
  ["GET", "/users", getUsers],
  ["POST", "/users", postUser],
  ["PATCH", "/users/*", patchUser],
  ["DELETE", "/users/*", deleteUser],
  ["POST", "/users/*/reset-link", postResetLink],
  ["POST", "/invitations", postInvitation],
  ["GET", "/queue", getQueue],
  ...MEASURES.flatMap(([method, path, answer]): Route[] => [
    [method, `/pastes/*${path}`, async (call, key) => (isKey(key) ? answer(call, key) : NOT_FOUND)],
    [method, `/links/*${path}`, onLink(answer)],
  ]),
  ["GET", "/bans", getBans],
  ["DELETE", "/bans/*", deleteBan],
  ["GET", "/blocklist", getBlocklist],
  ["POST", "/blocklist", postBlocked],
  ["DELETE", "/blocklist", deleteBlocked],
  ["POST", "/blocklist/restore", postRestoreBlocked],
  ["GET", "/guest-pause", getPause],
  ["PUT", "/guest-pause", putPause],
  ["GET", "/audit", getAudit],
];

const dispatch = handler<{ by: string }>(async (request, { by }) => {
  const { pathname } = new URL(request.url);
  for (const [method, path, answer] of ROUTES) {
    const match = new RegExp(`^/api/v1/admin${path.replaceAll("*", "([^/]+)")}$`).exec(pathname);
    if (match && method === request.method) {
      return answer({ request, by }, ...match.slice(1).map((segment) => unescape(segment)));
    }
  }
  return { refused: "no_such_route" };
});

/** The admin API, for a caller already known to be an admin. */
export const answerAdmin = (request: Incoming, by: string): Promise<Reply> =>
  dispatch.reply(request, { by });
