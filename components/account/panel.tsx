import { type ReactNode, useId } from "react";
import styles from "./panel.module.css";

type PanelProps = { title: string; about: string; children: ReactNode };

/** One subject on the account page. A link can name it by its title, as `#api-tokens`. */
export function Panel({ title, about, children }: PanelProps): ReactNode {
  const id = title.toLowerCase().replaceAll(" ", "-");
  return (
    <section className={styles.panel} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="fine-print">{about}</p>
      </header>
      <div className={styles.body}>{children}</div>
    </section>
  );
}

type RowProps = { name: string; detail: ReactNode; children: ReactNode };

export function PanelRow({ name, detail, children }: RowProps): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.row} aria-labelledby={id}>
      <div>
        <p id={id}>{name}</p>
        <p className="fine-print">{detail}</p>
      </div>
      {children}
    </fieldset>
  );
}
