import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { formatSize } from "@/components/ui/format";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { revisionFilePath } from "@/lib/pastes/paths";
import styles from "./history.module.css";

type Props = { pasteKey: string; revision: number; files: OpenedOrDamaged[]; encrypted?: boolean };

export function RevisionFiles({ pasteKey, revision, files, encrypted }: Props): ReactNode {
  return files.map(({ name, size, damaged }, position) => {
    const path = revisionFilePath(pasteKey, revision, position);
    const label = encrypted ? "Encrypted file" : (name ?? "Text");
    return (
      <div key={name} className={styles.row}>
        <span>
          <bdi>{label}</bdi> <small>{formatSize(size)}</small>
        </span>
        {damaged ? (
          <strong className={styles.warning}>Damaged</strong>
        ) : (
          <>
            {!encrypted && (
              <ButtonLink look="quiet" href={path} aria-label={`View ${label}`}>
                View
              </ButtonLink>
            )}
            <ButtonLink look="quiet" href={`${path}?download`} aria-label={`Download ${label}`}>
              Download
            </ButtonLink>
          </>
        )}
      </div>
    );
  });
}
