import type { ReactNode } from "react";
import { SignInOffer } from "@/components/ui/session/sign-in-offer";

/** For a paste that was not found, as a private one is once its owner's session has ended. */
export function PrivatePasteOffer(): ReactNode {
  return <SignInOffer>If it is a private paste of yours, sign in to see it.</SignInOffer>;
}
