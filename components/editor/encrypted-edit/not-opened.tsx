import type { ReactNode } from "react";
import { KeyForm } from "@/components/reader/encrypted/key-form";
import { putSecretInAddress } from "@/components/reader/encrypted/secret-in-address";
import { Button } from "@/components/ui/button";
import { WRONG_SECRET } from "@/lib/encryption/secret";
import styles from "./not-opened.module.css";
import type { Opening } from "./use-opened";

type Props = Omit<Opening<never>, "opened"> & {
  /** What can be done without the key. */
  children: string;
  offer?: ReactNode;
};

/** Stands for an encrypted paste's text, on its owner's pages, and says why. */
export function NotOpened({ trouble, retry, children, offer }: Props): ReactNode {
  return (
    <>
      <div className={styles.notice}>
        {trouble ? (
          <>
            <strong role="alert">{trouble}</strong>
            <KeyForm onSecret={putSecretInAddress} />
            {retry && trouble !== WRONG_SECRET && <Button onClick={retry}>Try again</Button>}
          </>
        ) : (
          <>
            <span className="needs-script">Decrypting…</span>
            <noscript>
              <strong>This paste is encrypted, and only JavaScript can open it here.</strong>
            </noscript>
          </>
        )}
        <p className={trouble ? undefined : styles.early}>{children}</p>
      </div>
      {offer && <div className={trouble ? undefined : styles.early}>{offer}</div>}
    </>
  );
}
