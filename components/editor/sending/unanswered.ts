import { readStored, store } from "@/components/editor/browser-storage";

// The key of a create that may have been saved. It is in local storage, so that the paste can be
// found after its tab has been closed.

type Unanswered = { formKey: string; sentAt: number; found?: true };

const ENTRY = "unanswered";
/** By then the server has forgotten the key. */
const DAY_MS = 24 * 60 * 60 * 1000;

export function unanswered(): Unanswered | undefined {
  const entry = readStored<Unanswered>("localStorage", ENTRY);
  return entry && Date.now() - entry.sentAt < DAY_MS ? entry : undefined;
}

export const noteSent = (formKey: string): boolean =>
  store("localStorage", ENTRY, { formKey, sentAt: Date.now() });

export function noteFound(formKey: string): void {
  const entry = unanswered();
  if (entry?.formKey === formKey) store("localStorage", ENTRY, { ...entry, found: true });
}

export function noteAnswered(formKey: string): void {
  if (unanswered()?.formKey === formKey) store("localStorage", ENTRY, undefined);
}
