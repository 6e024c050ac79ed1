import type { ReactNode } from "react";
import { CopyCode } from "@/components/docs/copy-code";
import styles from "./link-form.module.css";
import { ShareLink } from "./share-link";

type Props = {
  shortUrl: string;
  /** Holds an encrypted paste's secret, or is empty. */ fragment: string;
};

export function CreatedLink({ shortUrl, fragment }: Props): ReactNode {
  const whole = shortUrl + fragment;
  return (
    <>
      <div className={styles.created}>
        <output aria-label="Your new link">{whole}</output>
        {fragment ? (
          <ShareLink shortUrl={whole} code={shortUrl.slice(shortUrl.lastIndexOf("/") + 1)} />
        ) : (
          <CopyCode code={whole} />
        )}
      </div>
      {fragment && (
        <p className="fine-print">
          Copy it now. The paste's key, after the “#”, was not sent to this site, so your list of
          links lacks it.
        </p>
      )}
    </>
  );
}
