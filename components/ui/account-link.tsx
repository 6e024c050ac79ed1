"use client";

import { type ReactNode, useEffect } from "react";
import { signInPath } from "@/lib/web/auth/return-path";
import { ButtonLink } from "./button";
import { checkSession, currentPlace, useStanding } from "./session";

export function AccountLink(): ReactNode {
  const standing = useStanding();
  useEffect(() => {
    checkSession();
    window.addEventListener("focus", checkSession);
    return () => window.removeEventListener("focus", checkSession);
  }, []);

  const signIn = standing === "ended" ? signInPath(currentPlace()) : "/sign-in";
  return (
    <ButtonLink href={standing === "member" ? "/account" : signIn} look="quiet">
      {standing === "member" ? "Account" : "Sign in"}
    </ButtonLink>
  );
}
