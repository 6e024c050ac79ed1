import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { SearchX } from "@/components/ui/icons";
import { SignInOffer } from "@/components/ui/session/sign-in-offer";

export default function NotFoundPage(): ReactNode {
  return (
    <DeadEnd
      title="Not found"
      icon={<SearchX />}
      offer={<SignInOffer>If the page needs an account, sign in to see it.</SignInOffer>}
    >
      There is nothing at this address.
    </DeadEnd>
  );
}
