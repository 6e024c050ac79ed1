import type { ReactNode } from "react";
import { anyoneCanJoin, isSignUpOpen } from "@/lib/accounts/sign-up";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { platform } from "@/lib/platform/platform";
import { outsideProviders } from "@/lib/web/auth/providers";

const anyOf = (choices: string[]): string =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(choices);

function whoPastes(): string {
  if (isSiteClosed()) return "Only members can paste, or read a paste.";
  const who = guestsMayPaste() ? "Anyone" : "Only members";
  return `${who} can paste. A link opens without an account, unless its author chose otherwise.`;
}

function whoJoins(): string {
  if (anyoneCanJoin()) return "Anyone can become a member.";
  if (!isSignUpOpen()) return "New members need an invitation.";
  const domains = anyOf(platform().settings.SIGN_UP_DOMAINS);
  return `New members need an invitation, or an e-mail address at ${domains}.`;
}

export function Audience(): ReactNode {
  const ways = [
    ...(platform().settings.PASSWORDS === "on" ? ["a password"] : []),
    ...outsideProviders().map(({ name }) => name),
  ];
  return <p>{`${whoPastes()} ${whoJoins()} Members sign in with ${anyOf(ways)}.`}</p>;
}
