import { KeyRound } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { InputField } from "@/components/ui/field";
import { FAULT_WORDS, faultOf, type SecretFault } from "@/lib/encryption/secret";
import { typedSecret } from "@/lib/encryption/typed-secret";
import { reportPath } from "@/lib/pastes/paths";
import gateStyles from "@/components/reader/gate-form.module.css";

export type KeyFault = SecretFault | "foreign";

const OF_LINK: Record<KeyFault, [title: string, detail: string]> = {
  missing: ["This link lacks its key", FAULT_WORDS.missing],
  cut: ["This link is cut short", FAULT_WORDS.cut],
  mistyped: ["This link is mistyped", FAULT_WORDS.mistyped],
  foreign: [
    "This link has the wrong key",
    "The key at the end of this link belongs to another paste.",
  ],
};

const OF_TYPED: Record<KeyFault, string> = {
  missing: "That holds no key. A link's key follows “#k=”.",
  cut: "That key is cut short.",
  mistyped: "That key is mistyped.",
  foreign: "That is the key of another paste.",
};

type Props = {
  pasteKey: string;
  fault: KeyFault;
  burns?: boolean;
  isForeign: (secret: string) => boolean;
  onSecret: (secret: string) => void;
};

export function KeyNeeded({ pasteKey, fault, burns, isForeign, onSecret }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [complaint, setComplaint] = useState<string>();
  const [title, detail] = OF_LINK[fault];

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const secret = typedSecret(typed);
    const slip = faultOf(secret);
    if (slip || !secret) setComplaint(OF_TYPED[slip ?? "missing"]);
    else if (isForeign(secret)) setComplaint(OF_TYPED.foreign);
    else onSecret(secret);
  }

  return (
    <Card title={title} icon={<KeyRound />}>
      <p>
        {detail} {burns && "No reading was used. "}Copy the whole link again, or ask its sender for
        it.
      </p>
      {/* The field has no name, so not even a browser that sent the form would send the key. */}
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
      <div className={gateStyles.report}>
        <ButtonLink look="quiet" href={reportPath(pasteKey)} rel="nofollow">
          Report
        </ButtonLink>
      </div>
    </Card>
  );
}
