// The one answer to "is it protected?". The browser runs this too, for a paste that is still a form.
import type { Paste } from "@/lib/generated/prisma/client";
import { needsAccount } from "./audience";
import { optionsOfRow } from "./option-columns";
import type { StoredOptions } from "./options";

/** What stands between a reader who has the link, and the text. */
export type Gate = {
  locked: boolean;
  /** Its readings are limited, and the last one burns it. */
  burns: boolean;
  /** Absent if it does not burn, or the number is not known. */
  viewsLeft?: number;
  /** The link must also hold its key. That is no form to pass, and keeps it out of no cache. */
  encrypted?: true;
};

export type Protection = {
  gate: Gate;
  /** Something does, so the text cannot simply be fetched again. */
  gated: boolean;
  /** Gated, or not for everyone with its link: no cache, list or browser's storage may hold it. */
  secret: boolean;
};

export function protectionOf(
  options: StoredOptions,
  locked: boolean,
  viewsLeft = options.maxViews ?? undefined,
): Protection {
  const burns = options.maxViews !== null;
  const gated = locked || burns;
  return {
    gate: { locked, burns, viewsLeft },
    gated,
    secret: gated || needsAccount(options.visibility),
  };
}

/** A limit of 1 means that the next reading is the last, however many came before. */
const viewsLeftOf = ({ state, maxViews, viewsUsed }: Paste): number =>
  state === "burned" ? 0 : Math.max(1, maxViews - viewsUsed);

export function protectionOfRow(row: Paste): Protection {
  const protection = protectionOf(
    optionsOfRow(row),
    row.passwordHash !== null,
    row.burnAfterReading ? viewsLeftOf(row) : undefined,
  );
  return row.keyProofHash
    ? { ...protection, gate: { ...protection.gate, encrypted: true } }
    : protection;
}
