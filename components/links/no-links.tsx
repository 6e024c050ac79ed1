import type { ReactNode } from "react";
import styles from "@/components/editor/own-pastes/own-paste-list.module.css";
import { ButtonLink } from "@/components/ui/button";

export function NoLinks({ narrowed }: { narrowed: boolean }): ReactNode {
  return narrowed ? (
    <div className={styles.empty}>
      <p>Search finds any part of an alias, or of the address that a link leads to.</p>
      <ButtonLink href="/links">Show all links</ButtonLink>
    </div>
  ) : (
    <div className={styles.empty}>
      <strong>No short links yet</strong>
      <p>
        Shorten any web address above, or one of your public pastes. Each link gets a QR code and
        counts its visits, and you can change where it leads.
      </p>
    </div>
  );
}
