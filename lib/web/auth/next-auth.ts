import { cookies } from "next/headers";
import NextAuth, { CredentialsSignin, type NextAuthConfig, type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { memberBySession } from "@/lib/accounts/identify";
import { signInWithPassword } from "@/lib/accounts/passwords";
import { endSession, type NewSession, SESSION_SECONDS } from "@/lib/accounts/sessions";
import { originOf } from "@/lib/http/origin";
import { orUnavailable } from "@/lib/http/respond";
import { authSecret, sessionCookieName } from "@/lib/http/session-cookie";
import { platform } from "@/lib/platform/platform";
import { browserOf } from "./browser";
import { MEMBER_HINT } from "./member-hint";
import { returnFromProvider } from "./provider-return";
import { outsideProviders } from "./providers";
import { returnPath, signInPath } from "./return-path";
import { ZONE_COOKIE } from "./zone-cookie";

const text = (value: unknown): string => (typeof value === "string" ? value : "");

const logger: NextAuthConfig["logger"] = {
  error(error) {
    if (error instanceof CredentialsSignin) return;
    // The rest of a cause may hold the provider's tokens.
    const { err } = Object(error.cause) as { err?: unknown };
    platform().log.warn({ error: err ?? error }, "A sign-in failed");
  },
  warn: (code) => platform().log.warn({ code }, "next-auth warns"),
};

export async function setMemberHint(isMember: boolean): Promise<void> {
  const jar = await cookies();
  if (isMember) jar.set(MEMBER_HINT, "1", { maxAge: SESSION_SECONDS, sameSite: "lax" });
  else for (const name of [MEMBER_HINT, ZONE_COOKIE]) jar.delete(name);
}

/** Where the visit to a provider was to end. next-auth keeps that in a cookie. */
async function wantedPath(): Promise<string> {
  const kept = (await cookies()).getAll().find(({ name }) => name.endsWith("authjs.callback-url"));
  const url = URL.parse(kept?.value ?? "");
  return returnPath(url && url.pathname + url.search + url.hash);
}

/**
 * next-auth for one request, since the cookie's name depends on it. A server action that has
 * already started a session passes it in, to have only the cookie written.
 */
export function authFor(headers: Headers, started?: NewSession): NextAuthResult {
  const { APP_URL } = platform().settings;
  // The only way to tell next-auth's server actions where providers should send people back.
  if (APP_URL) process.env.AUTH_URL = APP_URL;
  let session = started;

  const passwordProvider = Credentials({
    credentials: { email: {}, password: {} },
    async authorize({ email, password }) {
      const login = { email: text(email), password: text(password) };
      const outcome = session ?? (await signInWithPassword(login, browserOf(headers)));
      if ("refused" in outcome) {
        throw Object.assign(new CredentialsSignin(), { code: outcome.refused });
      }
      session = outcome;
      return {};
    },
  });

  return NextAuth({
    secret: authSecret(),
    trustHost: true,
    useSecureCookies: originOf(headers).startsWith("https:"),
    cookies: { sessionToken: { name: sessionCookieName(headers) } },
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in", signOut: "/account" },
    providers: [passwordProvider, ...outsideProviders()],
    logger,
    callbacks: {
      async signIn({ account, profile }) {
        if (!account || account.type === "credentials") return true;
        const outcome = await orUnavailable(returnFromProvider(headers, account, profile));
        if (!outcome) return "/account";
        if ("refused" in outcome)
          return `${signInPath(await wantedPath())}&error=${outcome.refused}`;
        session = outcome;
        return true;
      },
      async jwt({ token }) {
        const sessionToken = session?.sessionToken ?? text(token.sessionToken);
        // Only a database that answers can say that a session has ended.
        const stands = Boolean(session ?? (await orUnavailable(memberBySession(sessionToken))));
        await setMemberHint(stands);
        return stands ? { sessionToken } : null;
      },
    },
    events: {
      async signOut(ended) {
        await setMemberHint(false);
        if ("token" in ended) await endSession(text(ended.token?.sessionToken));
      },
    },
  });
}
