"use client";

import { type ReactNode, useSyncExternalStore } from "react";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/**
 * `path` with its line. No server sees the #L10 of a link, so a redirect to sign in leaves it on this
 * page's address. Without scripts, the browser carries it on through the form's own redirect.
 */
function useWayBack(path: string): string {
  const fragment = useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => "",
  );
  return path.includes("#") ? path : path + fragment;
}

/** Where a form leads. */
export function ReturnField({ path }: { path: string }): ReactNode {
  return <input type="hidden" name="next" value={useWayBack(path)} />;
}

type LinkProps = { to: "/sign-in" | "/sign-up"; path: string; children: string };

/** To the other way in, which then leads to `path`. */
export function ReturnLink({ to, path, children }: LinkProps): ReactNode {
  return <a href={`${to}?next=${encodeURIComponent(useWayBack(path))}`}>{children}</a>;
}
