import { type ReactNode, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { InputField } from "@/components/ui/field";
import { secretIn, withSecret } from "@/lib/encryption/link";
import { FAULT_WORDS, faultOf } from "@/lib/encryption/secret";

/** It is in no form, so nothing can send it. A sound key goes into this page's address. */
export function KeyBox(): ReactNode {
  const [trouble, setTrouble] = useState<string>();
  function take(typed: string): void {
    const secret = secretIn(typed) ?? /^\s*([a-z0-9]+)\s*$/i.exec(typed)?.[1]?.toUpperCase();
    const fault = faultOf(secret);
    setTrouble(fault && typed ? FAULT_WORDS[fault] : undefined);
    if (secret && !fault) location.replace(withSecret(location.pathname + location.search, secret));
  }
  return (
    <>
      <InputField
        label="Paste the whole link"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => take(target.value)}
      />
      <Alert>{trouble}</Alert>
    </>
  );
}
