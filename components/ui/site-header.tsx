import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import styles from "./site-header.module.css";

export function SiteHeader({ accountLink }: { accountLink: ReactNode }): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="/">
        Offcut
      </a>
      <nav className={styles.links} aria-label="Site">
        <ButtonLink href="/mine" look="quiet">
          My pastes
        </ButtonLink>
        <ButtonLink href="/" look="quiet">
          <Plus aria-hidden /> <span className={styles.label}>New paste</span>
        </ButtonLink>
        {accountLink}
      </nav>
    </header>
  );
}
