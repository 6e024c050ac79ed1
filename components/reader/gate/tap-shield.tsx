import type { ReactNode } from "react";
import styles from "./tap-shield.module.css";

type Props = {
  /** For a while after its form's button is pressed; as long as it is rendered; or at first. */
  when: "pressed" | "rendered" | "arriving";
};

/** An unseen sheet over the page, which takes the second tap of two. It needs no script. */
export function TapShield({ when }: Props): ReactNode {
  return <div className={styles.shield} data-when={when} />;
}
