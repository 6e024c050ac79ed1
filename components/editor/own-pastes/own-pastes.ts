import { readStored, store, storedNames } from "@/components/editor/browser-storage";
import type { FormPaste } from "@/lib/web/editor/form-pastes";

/** What a browser knows of a paste that it made. Never the text. */
export type OwnPaste = Omit<FormPaste, "url">;

// An entry for each paste, so that two tabs never overwrite each other's list.
const ENTRY = "paste:";

export const rememberPaste = (paste: OwnPaste): boolean =>
  store("localStorage", ENTRY + paste.key, paste);

export const forgetPaste = (key: string): boolean => store("localStorage", ENTRY + key, undefined);

export const ownPaste = (key: string): OwnPaste | undefined =>
  readStored("localStorage", ENTRY + key);

/** Newest first. Expired ones are forgotten on the way. */
export function ownPastes(): OwnPaste[] {
  const live: OwnPaste[] = [];
  for (const name of storedNames("localStorage", ENTRY)) {
    const paste = readStored<OwnPaste>("localStorage", name);
    if (paste && (!paste.expiresAt || Date.parse(paste.expiresAt) > Date.now())) live.push(paste);
    else store("localStorage", name, undefined);
  }
  return live.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** Tells the paste's page, which loads next in this tab, whether its link reached the clipboard. */
export const noteArrival = (key: string, copied: boolean): boolean =>
  store("sessionStorage", `copied:${key}`, copied);

/** Undefined on every later visit. */
export function takeArrival(key: string): boolean | undefined {
  const copied = readStored<boolean>("sessionStorage", `copied:${key}`);
  store("sessionStorage", `copied:${key}`, undefined);
  return copied;
}
