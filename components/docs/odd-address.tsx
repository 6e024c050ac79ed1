import type { ReactNode } from "react";
import styles from "./docs.module.css";

export function OddAddress(): ReactNode {
  return (
    <div className={styles.page}>
      <h1>This address cannot go in a command</h1>
      <p>
        The host name in your request has characters that a shell could act on. Open the site at its
        usual address, or ask its operator to set <code>APP_URL</code>.
      </p>
    </div>
  );
}
