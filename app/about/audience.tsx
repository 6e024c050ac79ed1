import type { ReactNode } from "react";
import { anyoneCanJoin, isSignUpOpen, signUpDomainsInWords } from "@/lib/accounts/sign-up";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { outsideProviders } from "@/lib/web/auth/providers";

function whoPastes(): string {
  if (isSiteClosed()) return "Only members can paste, or read a paste.";
  const who = guestsMayPaste() ? "Anyone" : "Only members";
  return `${who} can paste. A link opens without an account, unless its author chose otherwise.`;
}

function whoJoins(): string {
  if (anyoneCanJoin()) return "Anyone can become a member.";
  if (!isSignUpOpen()) return "New members need an invitation.";
  return `New members need an invitation, or an e-mail address at ${signUpDomainsInWords()}.`;
}

export function Audience(): ReactNode {
  const ways = [
    ...(passwordsAreOn() ? ["a password"] : []),
    ...outsideProviders().map(({ name }) => name),
  ];
  const anyWay = new Intl.ListFormat("en", { type: "disjunction" }).format(ways);
  return <p>{`${whoPastes()} ${whoJoins()} Members sign in with ${anyWay}.`}</p>;
}
