"use client";

import type { ReactNode } from "react";
import { useHash } from "@/components/ui/use-hash";
import { splitAtSecret } from "@/lib/encryption/link";
import { signInPath } from "@/lib/web/auth/return-path";

/**
 * `path` with its line. No server sees the #L10 of a link, so a redirect to sign in leaves it on this
 * page's address. Without scripts, the browser carries it on through the form's own redirect.
 */
export function useWayBack(path: string): string {
  const fragment = useHash();
  return path.includes("#") ? path : path + fragment;
}

/** Where a form leads. */
export function ReturnField({ path }: { path: string }): ReactNode {
  return <input type="hidden" name="next" value={splitAtSecret(useWayBack(path)).address} />;
}

type LinkProps = { to: "/sign-in" | "/sign-up"; path: string; children: string };

/** To the other way in, which then leads to `path`. */
export function ReturnLink({ to, path, children }: LinkProps): ReactNode {
  return <a href={signInPath(useWayBack(path), to)}>{children}</a>;
}
