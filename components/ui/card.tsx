import type { ReactNode } from "react";
import styles from "./card.module.css";

/** A page that says one thing, and what to do next. */
export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.card}>
      <h1>{title}</h1>
      {children}
    </section>
  );
}
