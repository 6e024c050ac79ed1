import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import styles from "./mine.module.css";
import type { Report } from "./report";

/** Follows a list's rows and stays in view, so that an answer is seen however far it is scrolled. */
export function ListFoot({ done, error, children }: Report & { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.foot}>
      <output>{done}</output>
      <Alert>{error}</Alert>
      {children}
    </div>
  );
}
