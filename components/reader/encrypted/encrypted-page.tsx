"use client";

import { type ReactNode, useEffect, useState } from "react";
import { preload, preloadModule } from "react-dom";
import { OwnerControls } from "@/components/editor/own-pastes/own-paste-bar";
import { prepareWorker, WORKER_NOT_LOADED } from "@/components/encryption/in-worker";
import { useSecret } from "@/components/encryption/use-secret";
import { Gate } from "@/components/reader/gate/gate";
import { tabTitleOf } from "@/components/reader/heading/titles";
import { useTabTitle } from "@/components/reader/heading/use-tab-title";
import { proofOf, WRONG_SECRET } from "@/lib/encryption/secret";
import workers from "@/lib/generated/workers.json";
import type { EncryptedArrival } from "@/lib/web/view/encrypted-page";
import type { Attempt, PasteView } from "@/lib/web/view/paste-view";
import { AgeFileReader } from "./age-file-reader";
import { ageFilePath } from "./decrypt";
import { Decrypting } from "./decrypting";
import { KeyNeeded } from "./key-needed";
import { putSecretInAddress, useSecretInAddress } from "./secret-in-address";
import { WithoutScript } from "./without-script";

type Props = {
  pasteKey: string;
  /** The key, and any extension after it. */
  segment: string;
  origin: string;
  arrival: EncryptedArrival;
  action: (previous: unknown, form: FormData) => Promise<Attempt>;
  /** An empty editor, for a fork. */
  editor: ReactNode;
};

/** The site's hash of a proof is the same function again. */
const fits = (secret: string, fingerprint: string): boolean =>
  proofOf(proofOf(secret)).startsWith(fingerprint);

export function EncryptedPage(props: Props): ReactNode {
  const { pasteKey, segment, origin, arrival, action, editor } = props;
  const { view, fingerprint, gated, needsToken } = arrival;
  const gate = "refused" in view ? view.gate : undefined;
  // From the first HTML, so that both come while the page's script does.
  preloadModule(workers.encryption);
  if (!gate) preload(ageFilePath(pasteKey), { as: "fetch", crossOrigin: "anonymous" });

  const found = useSecret();
  // The page may soon hold the only copy, which must outlast any change of the address.
  const [kept, keep] = useState<string>();
  if (!kept && found?.secret && fits(found.secret, fingerprint)) keep(found.secret);
  const secret = kept ?? found?.secret;
  useSecretInAddress(pasteKey, kept);

  // Without a gate the file itself is asked, in case its maker gave a wrong proof.
  const [failed, setFailed] = useState<string>();
  const isForeign = (tried: string): boolean =>
    !fits(tried, fingerprint) && (gate !== undefined || tried === failed);

  // Browsers remember titles, so a paste behind a gate keeps its own out of the tab.
  const [tabTitle, setTabTitle] = useState<string>();
  useTabTitle(gated ? undefined : tabTitle);
  useEffect(() => void (secret && prepareWorker()), [secret]);

  if (!found) {
    return (
      <>
        <Decrypting />
        <WithoutScript {...{ origin, pasteKey, gate, needsToken }} />
      </>
    );
  }
  if (!secret || isForeign(secret)) {
    return (
      <>
        <OwnerControls pasteKey={pasteKey} />
        <KeyNeeded
          {...{ pasteKey, isForeign }}
          fault={found.fault ?? "foreign"}
          burns={gate?.burns}
          onSecret={putSecretInAddress}
        />
      </>
    );
  }

  const reveal: Props["action"] = async (previous, form) => {
    // No reading may be used for a file that this page could not open.
    if (!(await prepareWorker())) throw new Error(WORKER_NOT_LOADED);
    form.set("proof", proofOf(secret));
    return action(previous, form);
  };

  function onOutcome(outcome: PasteView | string): void {
    if (outcome === WRONG_SECRET) setFailed(secret);
    if (typeof outcome === "string") return;
    keep(secret);
    setTabTitle(tabTitleOf(outcome));
  }

  return (
    <Gate
      key={secret}
      {...{ segment, editor }}
      arrival={view}
      action={reveal}
      show={(paste) => <AgeFileReader paste={{ ...paste, secret }} {...{ secret, onOutcome }} />}
    />
  );
}
