import type { Account, Profile } from "next-auth";
import { memberBySession } from "@/lib/accounts/identify";
import { confirmOrConnect, type EmailRefusal, signInWithProvider } from "@/lib/accounts/providers";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import type { NewSession } from "@/lib/accounts/sessions";
import { problemOf } from "@/lib/http/problems";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { browserOf } from "./browser";
import { verifiedEmailOf } from "./provider-email";

/** Someone is back from a provider. A member is confirming or connecting; anyone else is signing in. */
export async function returnFromProvider(
  headers: Headers,
  account: Account,
  profile?: Profile,
): Promise<NewSession | AccountRefusal | EmailRefusal | undefined> {
  const identity = { provider: account.provider, subject: account.providerAccountId };
  const sessionToken = await sessionTokenOf(headers);
  const member = sessionToken && (await memberBySession(sessionToken));
  const browser = browserOf(headers);
  if (member) return confirmOrConnect(member.id, sessionToken, identity, browser);
  return signInWithProvider(identity, () => verifiedEmailOf(account, profile), browser);
}

/** Only a code travels in the address, so that no link can put its own words on the page. */
export function providerErrorOf(code: unknown): string | undefined {
  switch (code) {
    case undefined:
      return undefined;
    case "sign_up_closed":
    case "unverified_email":
    case "provider_taken":
    case "unavailable":
      return problemOf({ refused: code }).detail;
    case "proof_required":
      return "Nothing was changed. First confirm that it is you, with an identity that is already connected.";
    case "no_email":
      return (
        "That provider did not give this site your e-mail address, which a new account needs. " +
        "Ask the site's operator, or sign up another way and connect the provider under Account."
      );
    case "email_taken":
      return (
        "An account already has that e-mail address. Sign in with its password, or reset it, " +
        "then connect the provider under Account."
      );
    case "forbidden":
      return "That account is disabled.";
    case "limited":
      return "Too many accounts were made from your address today. Try again tomorrow.";
    default:
      return "Signing in did not finish. Try again.";
  }
}
