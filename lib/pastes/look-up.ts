import {
  type Charge,
  exhausted,
  exhaustedHere,
  type Limited,
  refund,
  spend,
} from "@/lib/limits/limits";
import { tokenMatches } from "@/lib/platform/token";
import { type Actor, budgetOf } from "./actor";
import { isShutOut, SIGN_IN_REQUIRED, type SignInRequired } from "./closed-site";
import { isAnyKey, isKey } from "./key";
import type { RemoveRefusal } from "./refusal";
import { findForReader } from "./replica-reads";
import { AUTHOR_ONLY, type Insider, isLeftToTeam, keeps, mayKnow, owns } from "./rights";
import { findPasteRow, type PasteRow } from "./rows";
import { isShareable } from "./shareable";

export const NOT_FOUND = { refused: "not_found" } as const;

/** Expiry is judged here, on every read. The job only reclaims the space. */
const hasExpired = ({ expiresAt }: PasteRow): boolean =>
  expiresAt !== null && expiresAt <= new Date();

export async function findUnexpired(key: string): Promise<PasteRow | undefined> {
  const row = await findPasteRow(key);
  return row && hasExpired(row) ? undefined : row;
}

/** The delete token of a team's paste works only while its author is in the team. */
const holdsToken = ({ deleteToken }: Actor, row: PasteRow): boolean =>
  deleteToken !== undefined && !isLeftToTeam(row) && tokenMatches(deleteToken, row.deleteTokenHash);

const isAuthor = (actor: Actor, row: PasteRow): boolean =>
  keeps(actor, row) || holdsToken(actor, row);

/** Needs no budget, since it tells nobody else whether the paste exists. */
export async function findAuthored(
  key: string,
  actor: Actor,
  isKnown: (row: PasteRow) => boolean = () => true,
): Promise<PasteRow | undefined> {
  if (!isAnyKey(key) || !(actor.member || actor.deleteToken)) return undefined;
  const found = await findForReader(
    key,
    actor,
    (row) => isAuthor(actor, row) && !hasExpired(row) && isKnown(row),
  );
  return typeof found === "object" ? found : undefined;
}

/** The paste, if it exists as far as this actor may know. Guessing keys runs out of budget. */
export async function lookUp(
  key: string,
  actor: Actor,
  exists = (row: PasteRow): boolean => mayKnow(actor, row),
): Promise<PasteRow | Limited | SignInRequired | typeof NOT_FOUND> {
  if (isShutOut(actor)) return SIGN_IN_REQUIRED;
  if (!isAnyKey(key)) return NOT_FOUND;
  const view: Charge = [actor.follows ? "follows" : "views", budgetOf(actor)];
  const miss: Charge = ["notFound", budgetOf(actor), key];
  const isKnown = (row: PasteRow): boolean =>
    !hasExpired(row) && exists(row) && (!actor.tentative || isShareable(row));

  // To a guesser who is over budget, a hit looks like a miss.
  const overBudget = await exhausted(miss);
  if (overBudget) {
    const authored = await findAuthored(key, actor, isKnown);
    return authored ? ((await spend(view)) ?? authored) : overBudget;
  }
  const limited = await spend(view);
  if (limited) return limited;

  const found = await findForReader(key, actor, isKnown);
  // Asked again on a hit: guesses sent all at once have all passed the check above.
  if (typeof found === "object")
    return isAuthor(actor, found) ? found : ((await exhaustedHere(miss)) ?? found);
  // They will ask again as who they are, and the view or the miss counts then.
  if (actor.tentative) return refund(view).then(() => NOT_FOUND);
  const spent = await spend(miss);
  if (!spent && found === "unknown") throw new Error("Only the primary can answer for this key");
  return spent ?? NOT_FOUND;
}

/** The paste, for whoever keeps it or holds its delete token. No limit stops them. */
export async function lookUpAsAuthor(
  key: string,
  actor: Actor,
  deleteToken: string,
): Promise<PasteRow | RemoveRefusal> {
  const authored = await findAuthored(key, { ...actor, deleteToken });
  if (authored) return authored;
  const row = await lookUp(key, actor);
  if ("refused" in row) return row;
  // Only its team gets this far with a team's paste.
  return row.teamId ? AUTHOR_ONLY : { refused: "wrong_token" };
}

/** One of the member's own pastes, or their teams'. Anyone else's is not found, whatever its visibility. */
export async function findOwn(
  key: string,
  member: Insider,
  isOfKind = isKey,
): Promise<PasteRow | { refused: "not_found" | "burned" }> {
  const row = isOfKind(key) ? await findUnexpired(key) : undefined;
  if (!row || !owns({ member }, row)) return NOT_FOUND;
  return row.state === "burned" ? { refused: "burned" } : row;
}
