import { memberByApiToken, memberBySession, type Need } from "@/lib/accounts/identify";
import type { Member } from "@/lib/accounts/member";
import type { OutOfScope } from "@/lib/accounts/scopes";
import { networkOf } from "@/lib/limits/network";
import type { Actor, MemberActor } from "@/lib/pastes/actor";
import { platform } from "@/lib/platform/platform";
import { type HeaderSource, isForeignSubresource } from "./client";
import { bearerToken } from "./credentials";
import { isCausedByAnotherSite, isForeignScript, isFromUnlistedSite } from "./cross-origin";
import { inFlightOf } from "./in-flight";
import { memoize } from "./memoize";
import { sessionTokenOf } from "./session-cookie";

const BAD_TOKEN = { refused: "bad_token" } as const;

type TokenRefusal = typeof BAD_TOKEN | OutOfScope;

const knownNetworkOf = memoize(networkOf);

export function addressOf(headers: HeaderSource): string {
  // The last entry is the one that the nearest proxy wrote; a client can write the others.
  const chain = headers.get(platform().settings.CLIENT_IP_HEADER) ?? "";
  return chain.slice(chain.lastIndexOf(",") + 1).trim();
}

/** The sender, with no regard to who they are. */
export const guestActorOf = (headers: HeaderSource): Actor => ({
  network: knownNetworkOf(addressOf(headers)),
  foreign: isCausedByAnotherSite(headers),
  request: inFlightOf(headers),
});

function actorOf(headers: HeaderSource, member?: Member): Actor {
  const actor = { ...guestActorOf(headers), member };
  if (member) actor.request?.recognise(member.id);
  return actor;
}

/**
 * The sender, by their session cookie. Only for reads, and for changes that another site cannot
 * make a browser ask for: server actions, and routes that demand a header of their own.
 */
export async function browserActorOf(headers: HeaderSource): Promise<Actor> {
  const token = isForeignScript(headers) ? undefined : await sessionTokenOf(headers);
  return actorOf(headers, token ? await memberBySession(token) : undefined);
}

/** The sender, by their API token; never by a cookie. Whoever sends a wrong token is no guest. */
async function apiActorOf(
  headers: HeaderSource,
  need?: Need,
  token = bearerToken(headers),
): Promise<Actor | TokenRefusal> {
  if (token === undefined) return guestActorOf(headers);
  const member = (await memberByApiToken(token, need)) ?? BAD_TOKEN;
  return "refused" in member ? member : actorOf(headers, member);
}

export const apiReaderOf = (headers: HeaderSource): Promise<Actor | TokenRefusal> =>
  apiActorOf(headers, "read");

/** For creates and reports. Another site's page must not borrow its visitors' addresses and quotas. */
export async function apiWriterOf(
  headers: HeaderSource,
  need?: Need,
  token = bearerToken(headers),
): Promise<Actor | TokenRefusal | { refused: "foreign_request" }> {
  const borrows = token === undefined && isFromUnlistedSite(headers);
  return borrows || isForeignSubresource(headers)
    ? { refused: "foreign_request" }
    : apiActorOf(headers, need, token);
}

export async function apiMemberOf(
  headers: HeaderSource,
  need?: Need,
  token = bearerToken(headers),
): Promise<MemberActor | TokenRefusal> {
  const actor = await apiActorOf(headers, need, token);
  if ("refused" in actor) return actor;
  return actor.member ? { ...actor, member: actor.member } : BAD_TOKEN;
}

/** For what both browsers and programs read. */
export const anyActorOf = (
  headers: HeaderSource,
  need: Need = "read",
): Promise<Actor | TokenRefusal> =>
  bearerToken(headers) === undefined ? browserActorOf(headers) : apiActorOf(headers, need);

/** A member as the nearest database knows them. That says whose budget pays, and gives no rights. */
export async function tentativeActorOf(headers: HeaderSource): Promise<Actor | undefined> {
  const token = bearerToken(headers);
  const session = isForeignScript(headers) ? undefined : await sessionTokenOf(headers);
  if (token === undefined && !session) return undefined;
  const found =
    token === undefined
      ? await memberBySession(session ?? "", "nearest")
      : await memberByApiToken(token, "read", "nearest");
  const member = found && !("refused" in found) ? found : undefined;
  // A session that has ended leaves a guest, but a wrong token is an error.
  if (!member && token !== undefined) return undefined;
  return { ...actorOf(headers, member), member: undefined, bystander: member?.id, tentative: true };
}

/** For what a paste's author may do. A token that is no member's may still be the paste's own. */
export async function authorOf(
  headers: HeaderSource,
  need?: Need,
): Promise<(Actor & { deleteToken: string }) | TokenRefusal> {
  const token = bearerToken(headers);
  if (!token) return BAD_TOKEN;
  const member = await memberByApiToken(token, need);
  if (member && "refused" in member) return member;
  return { ...actorOf(headers, member), deleteToken: token };
}
