import { type ReactNode, useSyncExternalStore } from "react";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/**
 * Where a form leads. No server sees the #L10 of a link, so a redirect to sign in leaves it on this
 * page's address. Without scripts, the browser carries it on through the form's own redirect.
 */
export function ReturnField({ path }: { path: string }): ReactNode {
  const fragment = useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => "",
  );
  return <input type="hidden" name="next" value={path.includes("#") ? path : path + fragment} />;
}
