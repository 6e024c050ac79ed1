"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { expiryInWords, formatTime } from "@/components/ui/format";
import styles from "./expiry.module.css";

function onTick(notify: () => void): () => void {
  const timer = setInterval(notify, 1000);
  return () => clearInterval(timer);
}

function Countdown({ expiresAt }: { expiresAt: string }): ReactNode {
  // The HTML may be reused for months, so it gives the date; only the browser knows the time left.
  const date = `Expires ${formatTime(expiresAt)}`;
  const words = useSyncExternalStore(
    onTick,
    () => expiryInWords(expiresAt),
    () => date,
  );
  return (
    <time className={styles.expiry} dateTime={expiresAt} title={date}>
      {words}
    </time>
  );
}

export function Expiry({ expiresAt }: { expiresAt: string | null }): ReactNode {
  return expiresAt ? <Countdown expiresAt={expiresAt} /> : <span>{expiryInWords(null)}</span>;
}
