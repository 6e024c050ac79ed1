import { memberByApiToken } from "@/lib/accounts/identify";
import { platform } from "@/lib/platform/platform";
import { hashToken, tokenMatches } from "@/lib/platform/token";
import type { HeaderSource } from "./client";
import { bearerToken } from "./credentials";

/** Whether the bearer token is this secret from the settings. An unset secret admits nobody. */
export function bearsSecret(headers: HeaderSource, secret: string | undefined): boolean {
  const token = bearerToken(headers);
  return Boolean(token && secret && tokenMatches(token, hashToken(secret)));
}

/** Lets through ADMIN_TOKEN and an admin's API token; never a cookie. */
export async function refuseAllButAdmins(
  headers: HeaderSource,
): Promise<{ refused: "bad_token" | "forbidden" } | undefined> {
  if (bearsSecret(headers, platform().settings.ADMIN_TOKEN)) return undefined;
  const token = bearerToken(headers);
  const member = token ? await memberByApiToken(token) : undefined;
  if (!member) return { refused: "bad_token" };
  return member.plan === "admin" ? undefined : { refused: "forbidden" };
}
