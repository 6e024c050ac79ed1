import type { ReactNode } from "react";
import { SignInOffer } from "@/components/ui/session/sign-in-offer";

/** For a paste that was not found, as any is that needs an account to be read. */
export function PrivatePasteOffer(): ReactNode {
  return (
    <SignInOffer>If it is private, or only for members or a team, sign in to see it.</SignInOffer>
  );
}
