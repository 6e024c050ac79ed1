import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export const metadata: Metadata = { title: "Account deleted" };

export default function GoodbyePage(): ReactNode {
  return (
    <DeadEnd title="Account deleted">
      Your account and all its pastes and short links are gone.
    </DeadEnd>
  );
}
