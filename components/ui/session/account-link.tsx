"use client";

import { type ReactNode, useEffect } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useSecretFragment } from "@/components/ui/use-hash";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { signInPath } from "@/lib/web/auth/return-path";
import { checkSession, currentPlace, useStanding } from "./standing";

export function AccountLink(): ReactNode {
  const standing = useStanding();
  useEffect(checkSession, []);
  useWindowEvent("focus", checkSession);

  // Whoever left an encrypted paste for My pastes would have left its key too.
  const comesBack = useSecretFragment() !== "" || standing === "ended";
  const signIn = comesBack ? signInPath(currentPlace()) : "/sign-in";
  return (
    <ButtonLink href={standing === "member" ? "/account" : signIn} look="quiet">
      {standing === "member" ? "Account" : "Sign in"}
    </ButtonLink>
  );
}
