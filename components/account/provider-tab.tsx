"use client";

import { type ReactNode, useEffect } from "react";
import { useStanding } from "@/components/ui/session/standing";
import { Card } from "@/components/ui/card";
import { useWayBack } from "./return-field";

// A link's secret cannot go to a provider and back, so it waits in its tab while another signs in.

/** In the tab that waits. It goes on to `path` when the reader comes back to it, signed in. */
export function AwaitSignIn({ path }: { path: string }): ReactNode {
  const wayBack = useWayBack(path);
  const isMember = useStanding() === "member";
  useEffect(() => {
    if (isMember) location.replace(wayBack);
  }, [isMember, wayBack]);
  return (
    <output>
      Sign in in the new tab, so that the key in your link stays in this one. Then{" "}
      <a href={wayBack}>go on here</a>.
    </output>
  );
}

/** In the other tab, which not every browser lets a page close. */
export function SignedInBeside(): ReactNode {
  useEffect(() => window.close(), []);
  return (
    <Card title="You are signed in">
      <p>Close this tab. The paste opens in the one that you came from, which has its key.</p>
    </Card>
  );
}
