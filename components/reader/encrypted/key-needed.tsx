import type { ReactNode } from "react";
import gateStyles from "@/components/reader/gate/gate-form.module.css";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { KeyRound } from "@/components/ui/icons";
import { FAULT_WORDS } from "@/lib/encryption/secret";
import { reportPath } from "@/lib/pastes/paths";
import { type KeyFault, KeyForm } from "./key-form";

const OF_LINK: Record<KeyFault, [title: string, detail: string]> = {
  missing: ["This link lacks its key", FAULT_WORDS.missing],
  cut: ["This link is cut short", FAULT_WORDS.cut],
  mistyped: ["This link is mistyped", FAULT_WORDS.mistyped],
  foreign: [
    "This link has the wrong key",
    "The key at the end of this link belongs to another paste.",
  ],
};

type Props = {
  pasteKey: string;
  fault: KeyFault;
  burns?: boolean;
  isForeign: (secret: string) => boolean;
  onSecret: (secret: string) => void;
};

export function KeyNeeded({ pasteKey, fault, burns, isForeign, onSecret }: Props): ReactNode {
  const [title, detail] = OF_LINK[fault];

  return (
    <Card title={title} icon={<KeyRound />}>
      <p>
        {detail} {burns && "No reading was used. "}Copy the whole link again, or ask its sender for
        it.
      </p>
      <KeyForm {...{ isForeign, onSecret }} />
      <div className={gateStyles.report}>
        <ButtonLink look="quiet" href={reportPath(pasteKey)} rel="nofollow">
          Report
        </ButtonLink>
      </div>
    </Card>
  );
}
