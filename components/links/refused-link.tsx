import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { EyeOff, SearchX } from "@/components/ui/icons";
import { TryAgain } from "@/components/ui/try-again";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { changeLinkPath } from "@/lib/pastes/paths";

export function RefusedLink({ code, refusal }: { code: string; refusal: Refusal }): ReactNode {
  const { detail } = problemOf(refusal);
  if (refusal.refused === "no_such_link") {
    return (
      <DeadEnd title="Not found" icon={<SearchX />}>
        {`${detail} Check its spelling, or ask its sender for a new one.`}
      </DeadEnd>
    );
  }
  if (refusal.refused === "link_hidden") {
    return (
      <Card title="Hidden" icon={<EyeOff />}>
        <p>{detail} If that was a mistake, its owner can appeal, and it may work again.</p>
        <ButtonLink href={changeLinkPath(code)} rel="nofollow">
          It is mine: see why
        </ButtonLink>
      </Card>
    );
  }
  // The same address again, so that a preview does not become a redirect.
  return <TryAgain href="">{detail}</TryAgain>;
}
