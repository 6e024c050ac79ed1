import { memberByApiToken } from "@/lib/accounts/identify";
import type { OutOfScope } from "@/lib/accounts/scopes";
import type { HeaderSource } from "@/lib/http/client";
import { bearerToken } from "@/lib/http/credentials";
import { platform } from "@/lib/platform/platform";
import { hashToken, tokenMatches } from "@/lib/platform/token";

/** Whether the bearer token is this secret from the settings. An unset secret admits nobody. */
export function bearsSecret(headers: HeaderSource, secret: string | undefined): boolean {
  const token = bearerToken(headers);
  return Boolean(token && secret && tokenMatches(token, hashToken(secret)));
}

/** Who is acting, for the audit log. It takes ADMIN_TOKEN or an admin's API token; never a cookie. */
export async function identifyAdmin(
  headers: HeaderSource,
): Promise<{ by: string } | { refused: "bad_token" | "forbidden" } | OutOfScope> {
  if (bearsSecret(headers, platform().settings.ADMIN_TOKEN)) return { by: "ADMIN_TOKEN" };
  const token = bearerToken(headers);
  const member = token ? await memberByApiToken(token) : undefined;
  if (!member) return { refused: "bad_token" };
  if ("refused" in member) return member;
  return member.plan === "admin" ? { by: member.email } : { refused: "forbidden" };
}
