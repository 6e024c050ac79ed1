import { type Charge, exhausted, type Limited, spend } from "@/lib/limits/limits";
import { tokenMatches } from "@/lib/platform/token";
import { type Actor, budgetOf, owns } from "./actor";
import { isAnyKey, isKey } from "./key";
import type { RemoveRefusal } from "./refusal";
import { findForReader } from "./replica-reads";
import { findPasteRow, type PasteRow } from "./rows";

export const NOT_FOUND = { refused: "not_found" } as const;

/** Expiry is judged here, on every read. The job only reclaims the space. */
const hasExpired = ({ expiresAt }: PasteRow): boolean =>
  expiresAt !== null && expiresAt <= new Date();

export async function findUnexpired(key: string): Promise<PasteRow | undefined> {
  const row = await findPasteRow(key);
  return row && hasExpired(row) ? undefined : row;
}

/** The paste, if it exists as far as this actor may know. Guessing keys runs out of budget. */
export async function lookUp(
  key: string,
  actor: Actor,
  mayKnowPrivate = (row: PasteRow): boolean => owns(actor, row),
): Promise<PasteRow | Limited | typeof NOT_FOUND> {
  if (!isAnyKey(key)) return NOT_FOUND;
  const miss: Charge = ["notFound", budgetOf(actor)];

  // Refused before the look-up, so that to a guesser a hit looks like a miss.
  const limited = (await exhausted(miss)) ?? (await spend(["views", budgetOf(actor)]));
  if (limited) return limited;

  const found = await findForReader(
    key,
    actor,
    (row) => !hasExpired(row) && (row.visibility !== "private" || mayKnowPrivate(row)),
  );
  if (typeof found === "object") return found;
  const spent = await spend(miss);
  if (!spent && found === "unknown")
    throw new Error("Only the primary can say that a paste does not exist");
  return spent ?? NOT_FOUND;
}

/** The paste, for its owner and for whoever holds its delete token. */
export async function lookUpAsAuthor(
  key: string,
  actor: Actor,
  deleteToken: string,
): Promise<PasteRow | RemoveRefusal> {
  const isAuthor = (row: PasteRow): boolean =>
    owns(actor, row) || tokenMatches(deleteToken, row.deleteTokenHash);
  const row = await lookUp(key, actor, isAuthor);
  return "refused" in row || isAuthor(row) ? row : { refused: "wrong_token" };
}

/** One of the member's own pastes. Anyone else's is not found, whatever its visibility. */
export async function findOwn(
  key: string,
  ownerId: string,
  isOfKind = isKey,
): Promise<PasteRow | { refused: "not_found" | "burned" }> {
  const row = isOfKind(key) ? await findUnexpired(key) : undefined;
  if (row?.ownerId !== ownerId) return NOT_FOUND;
  return row.state === "burned" ? { refused: "burned" } : row;
}
