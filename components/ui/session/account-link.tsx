"use client";

import { type ReactNode, useEffect } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { signInPath } from "@/lib/web/auth/return-path";
import { checkSession, currentPlace, useStanding } from "./standing";

export function AccountLink(): ReactNode {
  const standing = useStanding();
  useEffect(checkSession, []);
  useWindowEvent("focus", checkSession);

  const signIn = standing === "ended" ? signInPath(currentPlace()) : "/sign-in";
  return (
    <ButtonLink href={standing === "member" ? "/account" : signIn} look="quiet">
      {standing === "member" ? "Account" : "Sign in"}
    </ButtonLink>
  );
}
