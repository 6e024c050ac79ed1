import type { ReactNode } from "react";
import styles from "./alert.module.css";

export function Alert({ children }: { children?: string }): ReactNode {
  if (!children) return null;
  return (
    <p className={styles.alert} role="alert">
      {children}
    </p>
  );
}
