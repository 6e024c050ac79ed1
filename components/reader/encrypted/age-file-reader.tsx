"use client";

import { type ReactNode, startTransition, useEffect, useEffectEvent, useState } from "react";
import { OwnerControls } from "@/components/editor/own-pastes/own-paste-bar";
import { save } from "@/components/reader/actions/save-copy";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FileX } from "@/components/ui/icons";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import type { PasteView } from "@/lib/web/view/paste-view";
import { decrypt, type Decrypted } from "./decrypt";
import { DecryptedReader } from "./decrypted-reader";
import { Decrypting } from "./decrypting";

type Props = {
  /** As `pasteViewOf` gives an encrypted paste. Without its `ageFile`, that is fetched. */
  paste: PasteView;
  secret: string;
  /** A string says why it did not open. */
  onOutcome?: (outcome: PasteView | string) => void;
};

type FailureProps = { paste: PasteView; why: string; onRetry: () => void; onSaved: () => void };

function Failure({
  paste: { key, ageFile, usedReading },
  why,
  onRetry,
  onSaved,
}: FailureProps): ReactNode {
  function saveAgeFile(): void {
    save(`${key}.age`, new Blob(ageFile && [ageFile]));
    onSaved();
  }
  return (
    <>
      {!ageFile && <OwnerControls pasteKey={key} />}
      <Card title="This paste did not open" icon={<FileX />}>
        <Alert>{why}</Alert>
        {usedReading && (
          <p>
            This page used up a reading, and may hold the only copy. Save it before you leave. The
            program age opens it with the key from your link, after “AGE-SECRET-KEY-”.
          </p>
        )}
        {ageFile && (
          <Button type="button" look="primary" onClick={saveAgeFile}>
            Save the encrypted file
          </Button>
        )}
        <Button type="button" onClick={onRetry}>
          Try again
        </Button>
      </Card>
    </>
  );
}

/** Decrypts a paste and shows it. The secret need not be in the address. */
export function AgeFileReader({ paste: given, secret, onOutcome }: Props): ReactNode {
  // A page that is rendered again brings the same paste as a new object.
  const [paste] = useState(given);
  const [outcome, setOutcome] = useState<Decrypted | string>();
  const markKept = useLeaveWarning(paste.usedReading && typeof outcome !== "object");
  const report = useEffectEvent((result: PasteView | string) => onOutcome?.(result));

  const isWaiting = outcome === undefined;
  useEffect(() => {
    if (!isWaiting) return;
    void decrypt(paste, secret).then((result) => {
      report(typeof result === "string" ? result : result.paste);
      startTransition(() => setOutcome(result));
    });
  }, [isWaiting, paste, secret]);

  if (isWaiting) return <Decrypting />;
  if (typeof outcome === "object") return <DecryptedReader {...outcome} />;
  return (
    <Failure paste={paste} why={outcome} onRetry={() => setOutcome(undefined)} onSaved={markKept} />
  );
}
