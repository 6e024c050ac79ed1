import type { ReactNode } from "react";
import styles from "./card.module.css";

type Props = { title: string; icon?: ReactNode; children: ReactNode };

/** A page that says one thing, and what to do next. */
export function Card({ title, icon, children }: Props): ReactNode {
  return (
    <section className={styles.card}>
      {icon && (
        <span className={styles.icon} aria-hidden>
          {icon}
        </span>
      )}
      <h1>{title}</h1>
      {children}
    </section>
  );
}
