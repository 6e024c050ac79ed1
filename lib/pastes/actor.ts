import type { Member } from "@/lib/accounts/member";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import type { InFlight } from "@/lib/limits/in-flight";

/** Whoever is asking. */
export type Actor = {
  /** Their address, as limits count it. */
  network: string;
  member?: Member;
  /** The id of a member who asks with none of their rights to any one paste, as in an embed. */
  bystander?: string;
  /** They have rights that nobody has looked up, so they find only the pastes that need none. */
  tentative?: true;
  /** They may be the author of the paste that they ask for. */
  deleteToken?: string;
  /** Another site's page had their browser send this. Any program can claim so. */
  foreign?: boolean;
  /** They are asking what is new in a live paste, which has a budget of its own. */
  follows?: true;
  request?: InFlight;
};

export type MemberActor = Actor & { member: Member };

export type Reader = Actor & { password?: string; pass?: string; keyProof?: string };

/** All other sites share one part, so that a guesser gains nothing by naming more of them. */
const partOf = (subject: string, { foreign }: Actor): string =>
  foreign ? `${subject} foreign` : subject;

export const memberIdOf = (actor: Actor): string | undefined => actor.member?.id ?? actor.bystander;

/** Members have budgets of their own, so that a guesser on their network does not lock them out. */
export const budgetOf = (actor: Actor): string => partOf(memberIdOf(actor) ?? actor.network, actor);

/**
 * Whose share of memory and threads a request uses. Where accounts are free for the asking, a few
 * would fill a whole pool, so there all the shares at one address are a group in it.
 */
export function shareOf(network: string, memberId?: string): string {
  if (!memberId) return network;
  return anyoneCanJoin() ? `${network} ${memberId}` : memberId;
}

/** The queue in which they wait to have a password hashed. */
export const queueOf = (actor: Actor): string =>
  partOf(shareOf(actor.network, memberIdOf(actor)), actor);
