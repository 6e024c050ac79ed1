import type { Account, Profile } from "next-auth";
import { z } from "zod";
import { cleanName } from "@/lib/accounts/names";
import { platform } from "@/lib/platform/platform";

type Claims = Record<string, unknown>;

/** Empty for a provider without an ID token. next-auth has already checked it. */
export function idTokenClaims({ id_token }: Account): Claims {
  const payload = Buffer.from(id_token?.split(".")[1] ?? "", "base64url").toString();
  return z.looseObject({}).parse(JSON.parse(payload || "{}"));
}

const text = (value: unknown): string => (typeof value === "string" ? value : "");

export function nameOf(account: Account, profile: Profile = {}): string | null {
  const said: Claims = { ...idTokenClaims(account), ...profile };
  const { name, given_name, family_name, preferred_username, login } = said;
  const names = [name, `${text(given_name)} ${text(family_name)}`, preferred_username, login];
  return names.map((one) => cleanName(text(one))).find(Boolean) ?? null;
}

/** A dot may be part of a claim's name, as in `https://example.com/groups`, or lead into its value. */
function claimAt(claims: unknown, path: string): unknown {
  if (typeof claims !== "object" || !claims) return undefined;
  const entries: [string, unknown][] = Object.entries(claims);
  const whole = entries.find(([name]) => name === path);
  if (whole) return whole[1];
  return entries
    .filter(([name]) => path.startsWith(`${name}.`))
    .map(([name, inner]) => claimAt(inner, path.slice(name.length + 1)))
    .find((value) => value !== undefined);
}

/** Entra ID sends these in place of the groups of someone who has more than 200. */
const isOverage = (claims: Claims, claim: string): boolean =>
  claimAt(claims, `_claim_names.${claim}`) !== undefined ||
  (claim === "groups" && Boolean(claims.hasgroups));

/** Providers leave out the claim of someone who is in no group, so no claim means no groups. */
export function groupsOf(claim: string, account: Account, profile: Profile = {}): string[] {
  const answers = [idTokenClaims(account), profile];
  const values = answers.flatMap((claims) => claimAt(claims, claim) ?? []);
  const groups = values.flatMap((value) =>
    typeof value === "string" || typeof value === "number" ? [String(value)] : [],
  );
  if (groups.length > 0) return groups;

  const { log } = platform();
  if (answers.some((claims) => isOverage(claims, claim))) {
    log.warn(
      { claim },
      "A member has too many groups for the provider to send, so they are in none of its teams. " +
        "In Entra ID, send only the groups assigned to the application.",
    );
  } else {
    const sent = [...new Set(answers.flatMap((claims) => Object.keys(claims)))];
    log.info({ claim, sent }, "The provider named none of a member's groups");
  }
  return [];
}
