import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import styles from "./site-header.module.css";

export function SiteHeader(): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="/">
        Offcut
      </a>
      <ButtonLink href="/" look="quiet">
        <Plus aria-hidden /> New paste
      </ButtonLink>
    </header>
  );
}
