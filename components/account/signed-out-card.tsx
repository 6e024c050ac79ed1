import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { SIGNED_OUT } from "@/lib/http/signed-out";
import { signInPath } from "@/lib/web/auth/return-path";
import { currentPage } from "@/lib/web/auth/signed-in";

/** Answers a member's form that a guest has posted. A page's redirect would post it on again. */
export async function SignedOutCard(): Promise<ReactNode> {
  return (
    <Card title="Signed out">
      <p>{SIGNED_OUT}</p>
      <ButtonLink href={signInPath(await currentPage())} look="primary">
        Sign in and come back
      </ButtonLink>
    </Card>
  );
}
