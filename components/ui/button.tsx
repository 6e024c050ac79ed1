import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";

type Look = { look?: "primary" | "plain" | "quiet" | "danger" };

export function Button({ look = "plain", ...props }: Look & ComponentProps<"button">): ReactNode {
  return <button className={styles.button} data-look={look} {...props} />;
}

/** A plain link, not Next's: a paste's page is fetched whole, so that caches can answer. */
export function ButtonLink({
  look = "plain",
  children,
  ...props
}: Look & ComponentProps<"a">): ReactNode {
  return (
    <a className={styles.button} data-look={look} {...props}>
      {children}
    </a>
  );
}
