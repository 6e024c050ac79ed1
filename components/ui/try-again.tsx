"use client";

import type { MouseEvent, ReactNode } from "react";
import { ButtonLink } from "./button";
import { Card } from "./card";
import { Hourglass } from "./icons";

/** Following the link would drop the fragment, which may hold an encrypted paste's secret. */
function reloadIfHere(event: MouseEvent<HTMLAnchorElement>): void {
  if (!location.hash || !location.pathname.endsWith(event.currentTarget.pathname)) return;
  event.preventDefault();
  location.reload();
}

export function TryAgain({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Card title="Try again later" icon={<Hourglass />}>
      <p>{children}</p>
      <ButtonLink href={href} look="primary" onClick={reloadIfHere}>
        Try again
      </ButtonLink>
    </Card>
  );
}
