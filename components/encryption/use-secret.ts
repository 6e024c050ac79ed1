import { useMemo, useSyncExternalStore } from "react";
import { subscribeToFragment } from "@/components/reader/address/fragment";
import { secretIn } from "@/lib/encryption/link";
import { faultOf, type SecretFault } from "@/lib/encryption/secret";

/** It has either a sound secret or a fault. */
export type FoundSecret = { secret?: string; fault?: SecretFault };

const UNKNOWN = null;

/** The secret in this page's address. Undefined until the page's scripts have started. */
export function useSecret(): FoundSecret | undefined {
  const secret = useSyncExternalStore(
    subscribeToFragment,
    () => secretIn(location.href),
    () => UNKNOWN,
  );
  return useMemo(() => {
    if (secret === UNKNOWN) return undefined;
    const fault = faultOf(secret);
    return fault ? { fault } : { secret };
  }, [secret]);
}
