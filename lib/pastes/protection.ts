// The one answer to "is it protected?". The browser runs this too, for a paste that is still a form.
import { type OptionColumns, optionsOfRow } from "./option-columns";
import type { StoredOptions } from "./options";

/** What stands between a reader who has the link, and the text. */
export type Gate = { locked: boolean; burns: boolean };

export type Protection = {
  gate: Gate;
  /** Something does, so the text cannot simply be fetched again. */
  gated: boolean;
  /** Gated or private: no cache, list or browser's storage may hold it. */
  secret: boolean;
};

export function protectionOf(options: StoredOptions, locked: boolean): Protection {
  const burns = options.burnAfterReading;
  const gated = locked || burns;
  return { gate: { locked, burns }, gated, secret: gated || options.visibility === "private" };
}

export const protectionOfRow = (row: OptionColumns & { passwordHash: string | null }): Protection =>
  protectionOf(optionsOfRow(row), row.passwordHash !== null);
