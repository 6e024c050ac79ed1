"use client";

import { type ReactNode, useEffect, useState, useTransition } from "react";
import { nameOf } from "@/components/editor/own-pastes/own-paste-list";
import { forgetPaste, type OwnPaste, ownPastes } from "@/components/editor/own-pastes/own-pastes";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import styles from "./mine.module.css";
import { MAX_CLAIMS, pastesInWords, type Report } from "./report";

const NAMED = 3;
const NO_ANSWER: Report = { error: "The server could not be reached. Try again." };

type Props = { action: (pastes: Pick<OwnPaste, "key" | "deleteToken">[]) => Promise<Report> };

/** It asks first, because on a shared computer the browser's pastes may be someone else's. */
export function ClaimOffer({ action }: Props): ReactNode {
  const [pastes, setPastes] = useState<OwnPaste[]>([]);
  const [report, setReport] = useState<Report>({});
  const [pending, startClaiming] = useTransition();
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
  useEffect(() => setPastes(ownPastes()), []);

  async function claim(): Promise<void> {
    const offered = pastes
      .slice(0, MAX_CLAIMS)
      .map(({ key, deleteToken }) => ({ key, deleteToken }));
    const outcome = await action(offered).catch(() => NO_ANSWER);
    if (outcome.done) for (const { key } of offered) forgetPaste(key);
    setReport(outcome);
    setPastes(ownPastes());
  }

  return (
    <>
      <output className={styles.done}>{report.done}</output>
      {pastes.length > 0 && (
        <section className={styles.offer} aria-label="Pastes made as a guest">
          <p>
            <strong>This browser made {pastesInWords(pastes.length)} as a guest</strong>
            {pastes.slice(0, NAMED).map(nameOf).join(", ")}
            {pastes.length > NAMED && ", …"}
          </p>
          <Button look="primary" disabled={pending} onClick={() => startClaiming(claim)}>
            Add to my account
          </Button>
          <Button look="quiet" onClick={() => setPastes([])}>
            Not now
          </Button>
          <Alert>{report.error}</Alert>
        </section>
      )}
    </>
  );
}
