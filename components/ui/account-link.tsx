"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { seemsSignedIn } from "@/lib/http/auth/member-hint";
import { ButtonLink } from "./button";

function onFocus(notify: () => void): () => void {
  window.addEventListener("focus", notify);
  return () => window.removeEventListener("focus", notify);
}

/** The server cannot choose, since its page may be cached for everyone. */
export function AccountLink(): ReactNode {
  const signedIn = useSyncExternalStore(onFocus, seemsSignedIn, () => false);
  return (
    <ButtonLink href={signedIn ? "/account" : "/sign-in"} look="quiet">
      {signedIn ? "Account" : "Sign in"}
    </ButtonLink>
  );
}
