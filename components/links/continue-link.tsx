"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useHash } from "@/components/ui/use-hash";

/** Takes this page's fragment along as the redirect would, since it may be an encrypted paste's key. */
export function ContinueLink({ target }: { target: string }): ReactNode {
  const hash = useHash();
  return (
    <ButtonLink
      look="primary"
      href={target.includes("#") ? target : target + hash}
      rel="noreferrer nofollow"
    >
      Continue
    </ButtonLink>
  );
}
