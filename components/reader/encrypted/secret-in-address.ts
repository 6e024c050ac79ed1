import { useEffect } from "react";
import { savedPlace } from "@/components/reader/address/use-saved-place";
import { mendedLink } from "@/lib/encryption/mended-link";

/** Written without Next's own state, or Next would not notice, and put its old address back after Reveal. */
function write(secret: string): void {
  history.replaceState({ place: savedPlace() }, "", mendedLink(location.href, secret));
}

export function putSecretInAddress(secret: string): void {
  write(secret);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Whether the reader can take the address as it is. */
function isSound(secret: string): boolean {
  const partsOf = (link: string): string => link.split("&").toSorted().join();
  return partsOf(location.href) === partsOf(mendedLink(location.href, secret));
}

/** Keeps the address in the form that the reader knows, whatever is typed into it. */
export function useSecretInAddress(pasteKey: string, secret?: string): void {
  useEffect(() => {
    if (!secret) return undefined;
    write(secret);
    const mend = (): void => {
      // A fork's editor has another path, and must not get the secret.
      if (location.pathname.includes(pasteKey) && !isSound(secret)) putSecretInAddress(secret);
    };
    addEventListener("hashchange", mend);
    return () => removeEventListener("hashchange", mend);
  }, [pasteKey, secret]);
}
