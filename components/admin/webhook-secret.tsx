import type { ReactNode } from "react";
import styles from "./admin.module.css";

export function WebhookSecret({ secret }: { secret: string }): ReactNode {
  return (
    <details className={styles.secret}>
      <summary>The webhook's signing secret</summary>
      <input aria-label="Signing secret" readOnly value={secret} />
    </details>
  );
}
