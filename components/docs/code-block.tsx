import type { ReactNode } from "react";
import styles from "./code-block.module.css";
import { CopyCode } from "./copy-code";

export function CodeBlock({ caption, code }: { caption: string; code: string }): ReactNode {
  return (
    <figure className={styles.block} aria-label={caption}>
      <figcaption className="fine-print">
        {caption}
        <CopyCode code={code} />
      </figcaption>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, also by keyboard. */}
      <pre tabIndex={0}>{code}</pre>
    </figure>
  );
}
