import type { Account, Profile } from "next-auth";
import { z } from "zod";
import type { EmailRefusal } from "@/lib/accounts/providers";
import { platform } from "@/lib/platform/platform";
import { idTokenClaims } from "./provider-claims";

const gitHubEmails = z.array(
  z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }),
);

const emailClaims = z.object({
  email: z.string().nullish(),
  email_verified: z.unknown().optional(),
  /** Google's mark of an account that an organisation manages. */
  hd: z.unknown().optional(),
});

/** GitHub's profile does not say whether its address is verified. */
async function fromGitHub({ access_token }: Account): Promise<string | EmailRefusal> {
  const response = await fetch("https://api.github.com/user/emails", {
    headers: { authorization: `Bearer ${access_token}` },
    signal: AbortSignal.timeout(10_000),
  });
  const { ok, status } = response;
  if (!ok) await response.body?.cancel();
  if (status === 403 || status === 404) {
    const remedy = `GitHub answered ${status} when asked for the address. A GitHub App needs the permission to read "Email addresses".`;
    return { refused: "no_email", remedy };
  }
  if (!ok) throw new Error(`GitHub answered ${status} when asked for an e-mail address`);
  const emails = gitHubEmails.parse(await response.json());
  const email = emails.find(({ primary, verified }) => primary && verified)?.email;
  return email ?? { refused: "unverified_email" };
}

function fromClaims(account: Account, profile?: Profile): string | EmailRefusal {
  const [info, token] = [emailClaims.parse(profile), emailClaims.parse(idTokenClaims(account))];
  const [naming, other] = info.email ? [info, token] : [token, info];
  const { email } = naming;
  if (!email) return { refused: "no_email", remedy: "The provider sent no email claim." };

  // Google verifies any other address once, and goes on saying so after its owner has lost it.
  const isManaged = info.hd || token.hd || /@gmail\.com$/i.test(email);
  if (
    account.provider === "google" &&
    !isManaged &&
    platform().settings.SIGN_UP_DOMAINS.length > 0
  ) {
    const remedy = "With SIGN_UP_DOMAINS, a personal Google account proves no address but Gmail's.";
    return { refused: "unverified_email", remedy };
  }

  // Neither answer vouches for an address but its own, or overrules the one that gave the address.
  const sameAddress = (other.email || email).toLowerCase() === email.toLowerCase();
  const verified = naming.email_verified ?? (sameAddress && other.email_verified);
  if (verified === true || verified === "true") return email;
  if (account.provider !== "oidc") return { refused: "unverified_email" };
  if (platform().settings.OIDC_TRUST_EMAIL === "on") return email;
  const remedy =
    "The provider does not mark the address as verified. " +
    "If its users cannot choose their own addresses, set OIDC_TRUST_EMAIL=on.";
  return { refused: "unverified_email", remedy };
}

export async function verifiedEmailOf(
  account: Account,
  profile?: Profile,
): Promise<string | EmailRefusal> {
  return account.provider === "github" ? fromGitHub(account) : fromClaims(account, profile);
}
