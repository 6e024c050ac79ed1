import { getToken } from "@auth/core/jwt";
import { platform } from "@/lib/platform/platform";
import type { HeaderSource } from "./client";
import { originOf } from "./origin";

// next-auth writes this cookie. It is read here without it, because the gateway reads it too.

export const authSecret = (): string => platform().keyring.pseudonym("secret", "next-auth");

/** Over TLS, the prefix stops a sibling domain from planting a session of its own. */
export const sessionCookieName = (headers: HeaderSource): string =>
  `${originOf(headers).startsWith("https:") ? "__Host-" : ""}offcut.session`;

/** The cookie holds only this token, so ending its session in the database ends it at once. */
export async function sessionTokenOf(headers: HeaderSource): Promise<string | undefined> {
  const cookie = headers.get("cookie");
  if (!cookie?.includes("offcut.session")) return undefined;
  const claims = await getToken({
    req: { headers: { cookie } },
    cookieName: sessionCookieName(headers),
    secret: authSecret(),
  });
  return typeof claims?.sessionToken === "string" ? claims.sessionToken : undefined;
}
