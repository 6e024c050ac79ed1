import { hash } from "node:crypto";
import { parse } from "tldts";
import { z } from "zod";
import { platform } from "@/lib/platform/platform";

export const LONGEST_NAME = 60;

/** Nothing beyond this is looked at, since a provider may send any length. */
const LONGEST_TEXT = 1000;

/** Joiners and variation selectors are not among these: Persian, Hindi and emoji are spelled with them. */
const UNSEEN = /(?!\p{Join_Control}|\p{Variation_Selector})[\p{DI}\p{Cf}]/gu;
const GAPS = /[\s\p{Cc}\u2800]+/gu;
const LOOSE_JOINERS = /(?<=^| )[\p{DI}\p{M}]+|\p{Join_Control}+(?= |$)/gu;
/** No script stacks more, and a taller pile would cover the lines around it. */
const PILED_MARKS = /([\p{M}\p{DI}]{4})[\p{M}\p{DI}]+/gu;

/** One line that shows all it holds, in the order that it is stored. It may be empty, or too long. */
export const tidyName = (text: string): string =>
  text
    .slice(0, LONGEST_TEXT)
    .toWellFormed()
    .replace(UNSEEN, "")
    .replace(GAPS, " ")
    .replace(LOOSE_JOINERS, "")
    .replace(PILED_MARKS, "$1")
    .replace(GAPS, " ")
    .trim()
    .normalize("NFC");

export const asRead = (name: string): string => name.normalize("NFKC").replace(/\p{DI}/gu, "");

/** A handle such as `@ada` is not one. */
export const holdsAddress = (name: string): boolean => /\S@\S|\S ?@ ?\S+\.\S/.test(asRead(name));

/** A dotted word counts only if it ends as a real domain does, which "J.R.R." and "St.John" do not. */
export function holdsWebAddress(name: string): boolean {
  const dotted = asRead(name).match(/[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu) ?? [];
  return dotted.map((word) => parse(word)).some(({ isIcann, isIp }) => isIcann || isIp);
}

/** Null if it is empty or holds an e-mail address. A long one is cut short. */
export function cleanName(text: string): string | null {
  const name = tidyName(text);
  if (holdsAddress(name)) return null;
  return tidyName(Array.from(name).slice(0, LONGEST_NAME).join("")) || null;
}

/** A name as its holder types it. Null clears it. */
export const nameSchema = z
  .string()
  .transform(tidyName)
  .refine(
    (name) => !holdsAddress(name),
    "Readers see your name, so it may not hold an e-mail address",
  )
  .refine(
    (name) => Array.from(name).length <= LONGEST_NAME,
    `A name may have up to ${LONGEST_NAME} characters`,
  )
  .transform((name) => name || null);

export type Names = { id: string; name: string | null; providerName: string | null };

const standIn = (id: string): string => `Member ${hash("sha256", id).slice(0, 4)}`;

/** What their teams call someone, who may have no account any more. Never an address. */
export const nameInTeam = (user?: Names | null): string =>
  user ? (user.name ?? user.providerName ?? standIn(user.id)) : "A former member";

const NAMES = { id: true, name: true, providerName: true } as const;

export const namesOf = (id: string): Promise<Names | null> =>
  platform().db.user.findUnique({ where: { id }, select: NAMES });

export async function namesInTeam(
  userIds: (string | null)[],
): Promise<(id: string | null) => string> {
  const users = await platform().db.user.findMany({
    where: { id: { in: [...new Set(userIds)].filter((id) => id !== null) } },
    select: NAMES,
  });
  const byId = new Map<string | null, Names>(users.map((user) => [user.id, user]));
  return (id) => nameInTeam(byId.get(id));
}
