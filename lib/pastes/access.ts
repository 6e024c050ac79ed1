import { type Charge, exhausted, spend } from "@/lib/limits/limits";
import { passwordMatches } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { budgetOf, owns, type Reader } from "./actor";
import { isKey } from "./key";
import { lookUp, NOT_FOUND } from "./look-up";
import type { ReadRefusal } from "./refusal";
import type { PasteRow } from "./rows";

export const isProtected = (row: PasteRow): boolean =>
  row.state !== "live" ||
  row.visibility === "private" ||
  row.burnAfterReading ||
  row.passwordHash !== null;

/** Whether the paste may appear in lists and search engines. */
export const isListed = (row: PasteRow): boolean =>
  row.visibility === "public" && !isProtected(row);

/** How long a shared cache may keep the paste; 0 is not at all. */
export function sharedCacheSeconds(row: PasteRow): number {
  if (isProtected(row) || row.unconfirmed) return 0;
  const secondsLeft = row.expiresAt ? (row.expiresAt.getTime() - Date.now()) / 1000 : Infinity;
  return Math.max(0, Math.floor(Math.min(platform().settings.CDN_MAX_AGE, secondsLeft)));
}

async function checkPassword(row: PasteRow, reader: Reader): Promise<ReadRefusal | undefined> {
  if (row.passwordHash === null) return undefined;
  const burns = row.burnAfterReading;
  if (!reader.password) return { refused: "password_required", burns };

  const mistake: Charge = ["wrongPasswords", budgetOf(reader)];
  const limited = await exhausted(mistake);
  if (limited) return limited;
  // Asked again on a match: guesses sent all at once have all passed the check above.
  if (await passwordMatches(reader.password, row.passwordHash)) return exhausted(mistake);
  return (await spend(mistake)) ?? { refused: "wrong_password", burns };
}

/** The one rule for who may read a paste. */
export async function admit(key: string, reader: Reader): Promise<PasteRow | ReadRefusal> {
  const row = isKey(key) ? await lookUp(key, reader) : NOT_FOUND;
  if ("refused" in row) return row;
  if (owns(reader, row) && row.state !== "burned") return row;
  if (row.state !== "live") return { refused: row.state };
  return (await checkPassword(row, reader)) ?? row;
}
