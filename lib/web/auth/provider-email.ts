import type { Account, Profile } from "next-auth";
import { z } from "zod";
import type { EmailRefusal } from "@/lib/accounts/providers";
import { platform } from "@/lib/platform/platform";

const gitHubEmails = z.array(
  z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }),
);

const emailClaims = z.object({
  email: z.string().nullish(),
  email_verified: z.unknown().optional(),
});

type Claims = z.output<typeof emailClaims>;

/** The visitor cannot mend this, so the operator is told how. */
function refuse(refused: EmailRefusal["refused"], provider: string, cause: string): EmailRefusal {
  platform().log.warn({ provider }, `A sign-up was refused. ${cause}`);
  return { refused };
}

/** GitHub's profile does not say whether its address is verified. */
async function fromGitHub({ provider, access_token }: Account): Promise<string | EmailRefusal> {
  const response = await fetch("https://api.github.com/user/emails", {
    headers: { authorization: `Bearer ${access_token}` },
    signal: AbortSignal.timeout(10_000),
  });
  const { ok, status } = response;
  if (!ok) await response.body?.cancel();
  if (status === 403 || status === 404) {
    const cause = `GitHub answered ${status} when asked for the address. A GitHub App needs the permission to read "Email addresses".`;
    return refuse("no_email", provider, cause);
  }
  if (!ok) throw new Error(`GitHub answered ${status} when asked for an e-mail address`);
  const emails = gitHubEmails.parse(await response.json());
  const email = emails.find(({ primary, verified }) => primary && verified)?.email;
  return email ?? { refused: "unverified_email" };
}

/** next-auth has already checked the token. */
function claimsIn(idToken = ""): Claims {
  const payload = Buffer.from(idToken.split(".")[1] ?? "", "base64url");
  return emailClaims.parse(JSON.parse(payload.toString()));
}

function fromClaims({ provider, id_token }: Account, profile?: Profile): string | EmailRefusal {
  const [info, token] = [emailClaims.parse(profile), claimsIn(id_token)];
  const [naming, other] = info.email ? [info, token] : [token, info];
  const { email } = naming;
  if (!email) return refuse("no_email", provider, "The provider sent no email claim.");

  // Neither answer vouches for an address but its own, or overrules the one that gave the address.
  const sameAddress = (other.email || email).toLowerCase() === email.toLowerCase();
  const verified = naming.email_verified ?? (sameAddress && other.email_verified);
  if (verified === true || verified === "true") return email;
  if (provider !== "oidc") return { refused: "unverified_email" };
  if (platform().settings.OIDC_TRUST_EMAIL === "on") return email;
  const cause =
    "The provider does not mark the address as verified. " +
    "If its users cannot choose their own addresses, set OIDC_TRUST_EMAIL=on.";
  return refuse("unverified_email", provider, cause);
}

export async function verifiedEmailOf(
  account: Account,
  profile?: Profile,
): Promise<string | EmailRefusal> {
  return account.provider === "github" ? fromGitHub(account) : fromClaims(account, profile);
}
