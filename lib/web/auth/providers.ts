import type { Profile } from "next-auth";
import type { OAuthConfig } from "next-auth/providers";
import GitHub, { type GitHubProfile } from "next-auth/providers/github";
import Google, { type GoogleProfile } from "next-auth/providers/google";
import { oidcSubject } from "@/lib/accounts/ways-in";
import { platform } from "@/lib/platform/platform";

type Provider = OAuthConfig<GitHubProfile> | OAuthConfig<GoogleProfile> | OAuthConfig<Profile>;

/** The providers that the settings name. */
export function outsideProviders(): Provider[] {
  const { settings } = platform();
  const client = (prefix: "GITHUB" | "GOOGLE" | "OIDC"): Record<string, string | undefined> => ({
    clientId: settings[`${prefix}_CLIENT_ID`],
    clientSecret: settings[`${prefix}_CLIENT_SECRET`],
  });
  const providers: Provider[] = [];
  if (settings.GITHUB_CLIENT_ID) providers.push(GitHub(client("GITHUB")));
  if (settings.GOOGLE_CLIENT_ID) providers.push(Google<GoogleProfile>(client("GOOGLE")));
  if (settings.OIDC_ISSUER) {
    providers.push({
      ...client("OIDC"),
      id: "oidc",
      type: "oidc",
      name: settings.OIDC_NAME,
      issuer: settings.OIDC_ISSUER,
      checks: ["pkce", "state", "nonce"],
      // Asks the user-info endpoint, since an ID token need not hold the address.
      idToken: false,
      profile: ({ sub }: Profile) => ({ id: oidcSubject(String(sub)) }),
    });
  }
  return providers;
}
