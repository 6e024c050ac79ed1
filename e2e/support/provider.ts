import { type APIRequestContext, request } from "@playwright/test";
import { OAuth2Server } from "oauth2-mock-server";
import { newEmail } from "./members";
import type { Site } from "./site";

export const CONTINUE = "Continue with single sign-on";

export type Provider = Awaited<ReturnType<typeof startProvider>>;

/** An OpenID Connect provider on loopback. A site needs its `settings` and `publicAddress()`. */
export async function startProvider() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("RS256");
  await server.start(0, "127.0.0.1");
  const { port } = server.address();
  const OIDC_ISSUER = `http://127.0.0.1:${port}`;
  server.issuer.url = OIDC_ISSUER;

  const provider = {
    settings: { OIDC_ISSUER, OIDC_CLIENT_ID: "offcut", OIDC_CLIENT_SECRET: "the-client-secret" },
    /** The claims of whoever comes next, in both the user info and the ID token. */
    person: {},
    onlyInToken: {},
    stop: async () => (server.listening ? server.stop() : undefined),

    async startAgain() {
      await server.start(port, "127.0.0.1");
      server.issuer.url = OIDC_ISSUER;
    },

    /**
     * Goes to the provider and back, and renders no page. Resolves to "signed in", or to the code of
     * the refusal. Pass `page.request` as `browser` to sign that page in.
     */
    async arrive(site: Site, claims: object, onlyInToken = {}, browser?: APIRequestContext) {
      Object.assign(provider, { person: { sub: newEmail(), ...claims }, onlyInToken });
      const client = browser ?? (await request.newContext());
      const csrf = await (await client.get(`${site.url}/api/auth/csrf`)).json();
      const form = { ...csrf, callbackUrl: "/mine" };
      const answer = await client.post(`${site.url}/api/auth/signin/oidc`, { form });
      const { pathname, searchParams } = new URL(answer.url());
      if (!browser) await client.dispose();
      return pathname === "/mine" ? "signed in" : searchParams.get("error");
    },
  };
  server.service.on("beforeTokenSigning", ({ payload }) =>
    Object.assign(payload, provider.person, provider.onlyInToken),
  );
  server.service.on("beforeUserinfo", (answer) => (answer.body = { ...provider.person }));
  return provider;
}

/** The claims of someone whose address the provider has verified. */
export const proving = (email: string) => ({ sub: email, email, email_verified: true });
