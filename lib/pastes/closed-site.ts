import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { platform } from "@/lib/platform/platform";
import { type Actor, memberIdOf } from "./actor";

export const SIGN_IN_REQUIRED = { refused: "sign_in_required" } as const;
export type SignInRequired = typeof SIGN_IN_REQUIRED;

/** Every paste, link and list is for members alone. */
export const isSiteClosed = (): boolean => platform().settings.READERS === "members";

/** It is asked before anything is looked up, so the answer says nothing of what exists. */
export const isShutOut = (actor: Actor): boolean => !memberIdOf(actor) && isSiteClosed();

export const needsSignIn = (outcome: object | undefined): outcome is SignInRequired =>
  outcome !== undefined && "refused" in outcome && outcome.refused === SIGN_IN_REQUIRED.refused;

export function warnIfAnyoneCanJoin(): void {
  if (!isSiteClosed() || !anyoneCanJoin()) return;
  platform().log.warn(
    "READERS=members keeps nobody out while anyone can sign up. Set SIGN_UP_DOMAINS, or SIGN_UP=off",
  );
}
