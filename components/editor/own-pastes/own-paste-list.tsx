"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { expiryInWords } from "@/components/ui/format";
import { pagePath } from "@/lib/pastes/paths";
import { DeletePaste } from "./delete-paste";
import styles from "./own-paste-list.module.css";
import { type OwnPaste, ownPastes } from "./own-pastes";

export function nameOf({ title, burns, locked }: OwnPaste): string {
  if (burns) return "Burn-after-reading paste";
  return locked ? "Password-protected paste" : (title ?? "Untitled");
}

const madeAt = ({ createdAt }: OwnPaste): string =>
  new Date(createdAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function OwnPasteList(): ReactNode {
  const [pastes, setPastes] = useState<OwnPaste[]>();
  const [deleted, setDeleted] = useState(false);
  useEffect(() => {
    function refresh(): void {
      setPastes(ownPastes());
      // A paste's own page comes here after deleting it.
      setDeleted(location.hash === "#deleted");
    }
    refresh();
    window.addEventListener("storage", refresh);
    return () => window.removeEventListener("storage", refresh);
  }, []);

  function onDeleted(): void {
    setPastes(ownPastes());
    setDeleted(true);
  }

  return (
    <section className={styles.page}>
      <h1>My pastes</h1>
      <p>Only this browser knows this list. Clearing its data forgets it, but deletes no paste.</p>
      <p>
        <a href="/sign-in?next=/mine">Sign in</a> to find your pastes on any device, edit them and
        keep them private.
      </p>
      <output>{deleted && "Deleted. The link no longer works."}</output>
      <noscript>The list needs JavaScript.</noscript>
      {pastes?.length === 0 && (
        <div className={styles.empty}>
          <p>Pastes that you make in this browser appear here.</p>
          <ButtonLink look="primary" href="/">
            Start a new paste
          </ButtonLink>
        </div>
      )}
      <ul className={styles.list}>
        {pastes?.map((paste) => (
          <li key={paste.key}>
            <a href={pagePath(paste.key)}>
              <strong>{nameOf(paste)}</strong>
              <small>
                {madeAt(paste)} · {expiryInWords(paste.expiresAt)}
              </small>
            </a>
            <DeletePaste paste={paste} label={`Delete ${nameOf(paste)}`} onDeleted={onDeleted} />
          </li>
        ))}
      </ul>
    </section>
  );
}
