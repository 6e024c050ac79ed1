import type { ReactNode } from "react";
import styles from "@/components/editor/own-pastes/own-paste-list.module.css";
import { ButtonLink } from "@/components/ui/button";

export function EmptyList({ narrowed }: { narrowed: boolean }): ReactNode {
  return narrowed ? (
    <div className={styles.empty}>
      <p>Nothing matches. Search finds whole words in titles, file names and text.</p>
      <ButtonLink href="/mine">Show all pastes</ButtonLink>
    </div>
  ) : (
    <div className={styles.empty}>
      <p>Pastes that you make while signed in appear here, on any device.</p>
      <ButtonLink look="primary" href="/">
        Start a new paste
      </ButtonLink>
    </div>
  );
}
