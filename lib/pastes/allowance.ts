import type { Member } from "@/lib/accounts/member";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { type Charge, EVERYONE, exhausted, type Limited, refund, spend } from "@/lib/limits/limits";
import { restrictionsOn } from "@/lib/limits/restrictions";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";
import { isSiteClosed } from "./closed-site";
import type { CreateRefusal } from "./refusal";

/** The most that one paste may hold: all its files, uncompressed. */
export function maxPasteBytes({ member }: { member?: Pick<Member, "plan"> }): number {
  const { GUEST_MAX_BYTES, FREE_MAX_BYTES, PAID_MAX_BYTES } = platform().settings;
  if (!member) return GUEST_MAX_BYTES;
  return member.plan === "free" ? FREE_MAX_BYTES : PAID_MAX_BYTES;
}

export function largestPasteBytes(): number {
  const { GUEST_MAX_BYTES, FREE_MAX_BYTES, PAID_MAX_BYTES } = platform().settings;
  return Math.max(GUEST_MAX_BYTES, FREE_MAX_BYTES, PAID_MAX_BYTES);
}

export const guestsMayPaste = (): boolean => platform().settings.GUESTS === "on" && !isSiteClosed();

export const mayPaste = ({ member }: Actor): boolean => member !== undefined || guestsMayPaste();

/** A guest's paste lives no longer than the operator allows; its answer says when it ends. */
export function allowedTtl(
  { member }: Pick<Actor, "member">,
  ttlSeconds: number | null,
): number | null {
  const longest = member ? undefined : platform().settings.GUEST_MAX_TTL_SECONDS;
  return longest ? Math.min(ttlSeconds ?? longest, longest) : ttlSeconds;
}

export const dailyRuleOf = ({ plan }: Pick<Member, "plan">): "freePastes" | "paidPastes" =>
  plan === "free" ? "freePastes" : "paidPastes";

/** Guests have a pool of their own within the site's, so that they cannot crowd members out. */
function chargesOf({ member, network }: Actor): Charge[] {
  const own: Charge[] = member
    ? [[dailyRuleOf(member), member.id]]
    : [
        ["guestPastes", network],
        ["allGuestPastes", EVERYONE],
      ];
  return [...own, ["allPastes", EVERYONE]];
}

/** Asked before a body is read, so that a flood of guests costs the site as little as it can. */
export async function guestQuotaSpent(actor: Actor): Promise<Limited | undefined> {
  return actor.member ? undefined : exhausted(...chargesOf(actor));
}

/** Where not just anyone can join, a ban of an address spares its members: theirs is a ban of the account. */
export const isAboveBans = (member?: Pick<Member, "plan">): boolean =>
  member !== undefined && (member.plan === "admin" || !anyoneCanJoin());

async function restrictionOn({ member, network }: Actor): Promise<CreateRefusal | undefined> {
  const { banned, guestsPaused } = await restrictionsOn(network);
  if (banned && !isAboveBans(member)) return { refused: "banned" };
  return guestsPaused && !member ? { refused: "guests_paused" } : undefined;
}

/** Runs a create or an edit of `bytes` against the actor's quota. Only one that succeeds uses any. */
export async function withinAllowance<Outcome extends object>(
  actor: Actor,
  bytes: number,
  write: () => Promise<Outcome>,
): Promise<Outcome | CreateRefusal> {
  if (!platform().hasRoomFor(bytes)) return { refused: "disk_full" };
  const charges = chargesOf(actor);
  const limited = await spend(...charges);
  if (limited) return limited;

  let outcome: Outcome | CreateRefusal | undefined;
  try {
    // After the limits, so that a flood is turned away without a query.
    outcome = (await restrictionOn(actor)) ?? (await write());
    return outcome;
  } finally {
    if (!outcome || "refused" in outcome) await refund(...charges);
  }
}
