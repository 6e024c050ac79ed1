import type { Account, Profile } from "next-auth";
import { memberBySession } from "@/lib/accounts/identify";
import {
  type Arrival,
  confirmOrConnect,
  type EmailRefusal,
  signInWithProvider,
} from "@/lib/accounts/providers";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import type { NewSession } from "@/lib/accounts/sessions";
import { hasSignUpDomains, signUpDomainsInWords } from "@/lib/accounts/sign-up";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { problemOf } from "@/lib/http/problems";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { platform } from "@/lib/platform/platform";
import { followGroups } from "@/lib/teams/groups";
import { browserOf } from "./browser";
import { groupsOf, nameOf } from "./provider-claims";
import { verifiedEmailOf } from "./provider-email";

function arrivalOf(account: Account, profile?: Profile): Arrival {
  const claim = account.provider === "oidc" && platform().settings.OIDC_GROUPS_CLAIM;
  return {
    identity: { provider: account.provider, subject: account.providerAccountId },
    name: nameOf(account, profile),
    verifiedEmail: () => verifiedEmailOf(account, profile),
    ...(claim && { onRecognised: (id) => followGroups(id, groupsOf(claim, account, profile)) }),
  };
}

/** The visitor cannot mend these, so the operator is told how. */
function remedyFor(refusal: AccountRefusal | EmailRefusal): string | undefined {
  if (refusal.refused === "sign_up_closed" && hasSignUpDomains())
    return "SIGN_UP=off overrules SIGN_UP_DOMAINS. Remove it to let those domains join.";
  return "remedy" in refusal ? refusal.remedy : undefined;
}

/** Someone is back from a provider. A member is confirming or connecting; anyone else is signing in. */
export async function returnFromProvider(
  headers: Headers,
  account: Account,
  profile?: Profile,
): Promise<NewSession | AccountRefusal | EmailRefusal | undefined> {
  const arrival = arrivalOf(account, profile);
  const sessionToken = await sessionTokenOf(headers);
  const member = sessionToken && (await memberBySession(sessionToken));
  const browser = browserOf(headers);
  if (member) return confirmOrConnect(member, sessionToken, arrival, browser);

  const outcome = await signInWithProvider(arrival, browser);
  const remedy = "refused" in outcome && remedyFor(outcome);
  if (remedy)
    platform().log.warn({ provider: account.provider }, `A sign-up was refused. ${remedy}`);
  return outcome;
}

/** Only a code travels in the address, so that no link can put its own words on the page. */
export function providerErrorOf(code: unknown): string | undefined {
  switch (code) {
    case undefined:
      return undefined;
    case "sign_up_closed":
      return `${problemOf({ refused: code }).detail} If you were invited, use the address that was invited.`;
    case "wrong_domain":
      return hasSignUpDomains()
        ? problemOf({ refused: code, domains: signUpDomainsInWords() }).detail
        : undefined;
    case "invitation_lapsed":
    case "unverified_email":
    case "provider_taken":
    case "unavailable":
      return problemOf({ refused: code }).detail;
    case "proof_required":
      return "Nothing was changed. First confirm that it is you, with an identity that is already connected. If none is, use one that has this account's address.";
    case "no_email":
      return (
        "That provider did not give this site your e-mail address, which a new account needs. " +
        "Ask the site's operator, or sign up another way and connect the provider under Account."
      );
    case "email_taken":
      return (
        "An account already has that e-mail address. " +
        (passwordsAreOn()
          ? "Sign in with its password, or reset it, then connect the provider under Account."
          : "It is connected to another identity. Sign in with that one, or ask the admin for a reset link.")
      );
    case "forbidden":
      return "That account is disabled.";
    case "limited":
      return "Too many accounts were made from your address today. Try again tomorrow.";
    default:
      return "Signing in did not finish. Try again.";
  }
}
