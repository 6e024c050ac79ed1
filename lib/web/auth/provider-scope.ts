import { z } from "zod";
import { platform } from "@/lib/platform/platform";

const discovery = z.object({ scopes_supported: z.array(z.unknown()).catch([]) });

/** Dex and Okta send groups only for this scope; Entra ID and Cognito refuse a sign-in that asks for it. */
export async function scopeParameter(providerId: string): Promise<{ scope?: string }> {
  const { OIDC_ISSUER = "", OIDC_GROUPS_CLAIM } = platform().settings;
  if (providerId !== "oidc" || !OIDC_GROUPS_CLAIM) return {};
  const url = `${OIDC_ISSUER.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  const answer = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const { scopes_supported } = discovery.parse(JSON.parse(answer));
  return scopes_supported.includes("groups") ? { scope: "openid profile email groups" } : {};
}
