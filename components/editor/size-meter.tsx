import type { ReactNode } from "react";
import { formatSize } from "@/components/ui/format";
import styles from "./paste-form.module.css";

type Props = { size: number; maxBytes: number; progress?: number };

/** The paste's size against the limit, and then how much of it has been sent. */
export function SizeMeter({ size, maxBytes, progress }: Props): ReactNode {
  if (progress !== undefined) {
    return (
      <label className={styles.size}>
        {progress < 1 ? `Sending ${Math.floor(progress * 100)}%` : "Saving"}
        <progress value={progress} />
      </label>
    );
  }
  return (
    <p className={styles.size} data-over={size > maxBytes || undefined}>
      {size > 0 ? `${formatSize(size)} of` : "Up to"} {formatSize(maxBytes)}
    </p>
  );
}
