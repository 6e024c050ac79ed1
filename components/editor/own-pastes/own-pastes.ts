import { PREFIX, readStored, store, storedNames } from "@/components/editor/browser-storage";
import { MEMBER_HINT } from "@/lib/web/auth/member-hint";
import type { FormPaste } from "@/lib/web/editor/form-pastes";

/** What a browser knows of a paste that it made. Never the text, nor the link, which may hold a secret. */
export type OwnPaste = Omit<FormPaste, "url" | "keyFits">;

// An entry for each paste, so that two tabs never overwrite each other's list.
const ENTRY = "paste:";
const ARRIVAL = "copied:";

export const rememberPaste = (paste: OwnPaste): boolean =>
  store("localStorage", ENTRY + paste.key, { ...paste, url: undefined, keyFits: undefined });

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
  store("sessionStorage", ARRIVAL + key, copied);

/** Undefined on every later visit. */
export function takeArrival(key: string): boolean | undefined {
  const copied = readStored<boolean>("sessionStorage", ARRIVAL + key);
  store("sessionStorage", ARRIVAL + key, undefined);
  return copied;
}

/**
 * Runs before a paste's page is first painted. A cached page cannot know its reader, but the browser
 * knows which of the owner's controls may come, and keeps room for them so that they move no text.
 */
export const RESERVE_OWNER_ROOM = `try{
const root=document.documentElement,key=location.pathname.split("/").pop().slice(0,10);
root.toggleAttribute("data-member",document.cookie.includes("${MEMBER_HINT}=1"));
root.toggleAttribute("data-made-here","${PREFIX + ENTRY}"+key in localStorage||"${PREFIX + ARRIVAL}"+key in sessionStorage)
}catch{}`;
