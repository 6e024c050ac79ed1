import { useSyncExternalStore } from "react";
import { forgetMemberHint, seemsSignedIn } from "@/lib/web/auth/member-hint";
import { forgetZone, rememberZone } from "@/lib/web/auth/zone-cookie";

// What a page knows of its reader. The server cannot say, since the page may be cached for everyone.

/** "ended" is a guest who was taken for a member until this page asked. */
type Standing = "member" | "guest" | "ended";

const ENDED = "offcut:session-ended";

let signedOutAs: Standing = "guest";

export function noteSessionEnded(): void {
  signedOutAs = "ended";
  forgetMemberHint();
  forgetZone();
  window.dispatchEvent(new Event(ENDED));
}

async function askServer(): Promise<void> {
  const answer = await fetch("/api/session").catch(() => undefined);
  // A failing network or database signs nobody out.
  if (answer?.status === 401) noteSessionEnded();
}

/** A guest's page asks nothing, and sets no cookie. */
export function checkSession(): void {
  if (!seemsSignedIn()) return;
  rememberZone();
  void askServer();
}

function onChange(notify: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["focus", ENDED]) window.addEventListener(event, notify, listening);
  return () => listening.abort();
}

export const useStanding = (): Standing =>
  useSyncExternalStore(
    onChange,
    () => (seemsSignedIn() ? "member" : signedOutAs),
    () => "guest",
  );

export const currentPlace = (): string => location.pathname + location.search + location.hash;
