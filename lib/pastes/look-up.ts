import { type Charge, exhausted, type Limited, spend } from "@/lib/limits/limits";
import type { Actor } from "./actor";
import { isKey } from "./key";
import { findPasteRow, type PasteRow } from "./rows";

export const NOT_FOUND = { refused: "not_found" } as const;

/** Expiry is judged here, on every read. The job only reclaims the space. */
export async function findUnexpired(key: string): Promise<PasteRow | undefined> {
  const row = await findPasteRow(key);
  return row?.expiresAt && row.expiresAt <= new Date() ? undefined : row;
}

/** The paste, if it exists as far as this actor may know. Guessing keys runs out of budget. */
export async function lookUp(
  key: string,
  actor: Actor,
): Promise<PasteRow | Limited | typeof NOT_FOUND> {
  if (!isKey(key)) return NOT_FOUND;
  const miss: Charge = ["notFound", actor.network];

  // Refused before the look-up, so that to a guesser a hit looks like a miss.
  const limited = (await exhausted(miss)) ?? (await spend(["views", actor.network]));
  if (limited) return limited;

  const row = await findUnexpired(key);
  if (row && row.visibility !== "private") return row;
  return (await spend(miss)) ?? NOT_FOUND;
}
