import { useEffect, useEffectEvent, useState } from "react";
import { useSecret } from "@/components/encryption/use-secret";
import { FAULT_WORDS } from "@/lib/encryption/secret";

/** Neither is there while the work goes on, or before the page's scripts have started. */
export type Opening<Value> = { opened?: Value; trouble?: string; retry?: () => void };

/**
 * What `open` gives for the secret in the address, where a string is a refusal. Once something is open
 * it stays, whatever becomes of the address, since it may have been typed in.
 */
export function useOpened<Value extends object>(
  open: (secret: string) => Promise<Value | string>,
): Opening<Value> {
  const { secret, fault } = useSecret() ?? {};
  const [opened, setOpened] = useState<Value>();
  const [refused, setRefused] = useState<{ secret: string; trouble: string }>();
  const isDue = !opened && refused?.secret !== secret;

  const attempt = useEffectEvent(async (tried: string) => {
    const outcome = await open(tried);
    if (typeof outcome === "string") setRefused({ secret: tried, trouble: outcome });
    else setOpened((first) => first ?? outcome);
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- It sets state only after the work.
    if (secret && isDue) void attempt(secret);
  }, [secret, isDue]);

  if (opened) return { opened };
  if (fault) return { trouble: FAULT_WORDS[fault] };
  return isDue
    ? {}
    : { trouble: refused?.trouble, retry: refused && (() => setRefused(undefined)) };
}
