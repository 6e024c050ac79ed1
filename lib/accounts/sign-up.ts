import { domainToUnicode } from "node:url";
import { type Charge, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Member } from "./member";
import type { AccountRefusal } from "./refusal";
import { createUser, type NewUser } from "./users";
import { passwordsAreOn } from "./ways-in";

export const isSignUpOpen = (): boolean => platform().settings.SIGN_UP === "on";

export const hasSignUpDomains = (): boolean => platform().settings.SIGN_UP_DOMAINS.length > 0;

/** "Everyone signed in" keeps nobody out of such a site. */
export const anyoneCanJoin = (): boolean => isSignUpOpen() && !hasSignUpDomains();

/** Such as "example.com or example.org". */
export const signUpDomainsInWords = (): string =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(
    new Set(platform().settings.SIGN_UP_DOMAINS.map((domain) => domainToUnicode(domain))),
  );

/** Why the proven owner of this address cannot join without an invitation. */
export function joinRefusal(email: string): AccountRefusal | undefined {
  if (!isSignUpOpen()) return { refused: "sign_up_closed" };
  const isListed = platform().settings.SIGN_UP_DOMAINS.some((one) => email.endsWith(`@${one}`));
  if (isListed || !hasSignUpDomains()) return undefined;
  return { refused: "wrong_domain", domains: signUpDomainsInWords() };
}

/** A taken address uses up a sign-up too, so that the form is no way to search for members. */
export async function signUp(
  user: Pick<NewUser, "email" | "password" | "identity">,
  network: string,
): Promise<Member | AccountRefusal> {
  if (!user.identity && !passwordsAreOn()) return { refused: "passwords_off" };
  const refusal = joinRefusal(user.email);
  if (refusal) return refusal;
  if (hasSignUpDomains()) {
    // Only staff get this far, so there is nobody to limit.
    if (user.identity) return createUser(user, network);
    return { refused: "invalid", detail: "This site now checks addresses. Reload the page." };
  }

  const charge: Charge = [user.identity ? "providerSignUps" : "signUps", network];
  const limited = await spend(charge);
  if (limited) return limited;

  let outcome: Member | AccountRefusal | undefined;
  try {
    outcome = await createUser(user, network);
    return outcome;
  } finally {
    if (!outcome || ("refused" in outcome && outcome.refused === "busy")) await refund(charge);
  }
}
