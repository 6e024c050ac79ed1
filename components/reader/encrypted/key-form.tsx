import { type ReactNode, type SubmitEvent, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { InputField } from "@/components/ui/form/field";
import { faultOf, type SecretFault } from "@/lib/encryption/secret";
import { typedSecret } from "@/lib/encryption/typed-secret";

export type KeyFault = SecretFault | "foreign";

const OF_TYPED: Record<KeyFault, string> = {
  missing: "That holds no key. A link's key follows “#k=”.",
  cut: "That key is cut short.",
  mistyped: "That key is mistyped.",
  foreign: "That is the key of another paste.",
};

type Props = { isForeign?: (secret: string) => boolean; onSecret: (secret: string) => void };

/** Its field has no name, so not even a browser that sent the form would send the key. */
export function KeyForm({ isForeign, onSecret }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [complaint, setComplaint] = useState<string>();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const secret = typedSecret(typed);
    const slip = faultOf(secret);
    if (slip || !secret) setComplaint(OF_TYPED[slip ?? "missing"]);
    else if (isForeign?.(secret)) setComplaint(OF_TYPED.foreign);
    else onSecret(secret);
  }

  return (
    <form method="dialog" onSubmit={open}>
      <InputField
        label="The whole link, or its key"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setComplaint(undefined);
        }}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <Button look="primary">Open</Button>
      <Alert>{complaint}</Alert>
    </form>
  );
}
