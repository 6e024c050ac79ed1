// Opens a paste in the same way whether it is encrypted or not.
import { Failure, isProblem } from "./failure";
import { inspectPaste, type Paste, type RevealedFile, revealPaste } from "./pastes-api";
import type { Target } from "./target";

type Revealed = Paste<RevealedFile>;

/** A paste as the site gave it, and the step that may still fail once a reading is spent. */
export type Fetched = { stored: Revealed; readable: () => Promise<Revealed> };

/** Never burns. A key promises that the site has not read the text, so a plain paste will not do for it. */
export async function inspectLinked(target: Target, password?: string): Promise<Paste> {
  const paste = await inspectPaste(target, password);
  if (target.secret === undefined || paste.encrypted) return paste;
  throw paste.encrypted === undefined
    ? new Failure("server", `${target.server.origin} is too old for encrypted pastes.`)
    : new Failure("input", "This link has a key, but its paste is not encrypted. Check the link.");
}

/** Throws unless the link has a whole key. It asks no server. */
export async function requireSecret(target: Target): Promise<void> {
  (await import("./encryption")).secretOf(target);
}

/** For a link that `inspectLinked` has passed, if it has a key. */
export async function fetchPaste(target: Target, password?: string): Promise<Fetched> {
  const { secret } = target;
  if (secret !== undefined) {
    const { decrypted, proving, secretOf } = await import("./encryption");
    const stored = await revealPaste(target, password, proving(secretOf(target)));
    return { stored, readable: () => decrypted(stored, secret) };
  }
  const stored = await revealPaste(target, password).catch(async (error: unknown) => {
    if (isProblem(error, "key_required")) await requireSecret(target);
    throw error;
  });
  if (stored.encrypted) await requireSecret(target);
  return { stored, readable: () => Promise.resolve(stored) };
}

/** For where no reading is at stake. */
export const readPasteText = async (target: Target, password?: string): Promise<Revealed> =>
  (await fetchPaste(target, password)).readable();
