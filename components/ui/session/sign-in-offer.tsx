"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { signInPath } from "@/lib/web/auth/return-path";
import { currentPlace, useStanding } from "./standing";

/** For a page that was not found. Every guest gets it, so it tells nothing about what exists. */
export function SignInOffer({ children }: { children: string }): ReactNode {
  const pathname = usePathname();
  const place = useHydrated() ? currentPlace() : pathname;
  if (useStanding() === "member") return null;
  return (
    <>
      <p>{children}</p>
      <ButtonLink href={signInPath(place)} look="primary">
        Sign in and come back
      </ButtonLink>
    </>
  );
}
